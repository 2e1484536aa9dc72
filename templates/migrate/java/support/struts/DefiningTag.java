package bridge.support.struts;

import java.util.ArrayList;
import java.util.List;

import jakarta.servlet.jsp.tagext.TagData;
import jakarta.servlet.jsp.tagext.TagExtraInfo;
import jakarta.servlet.jsp.tagext.VariableInfo;

/** A tag that gives the page a variable. The compiler reads these attributes, so they have setters. */
public abstract class DefiningTag extends PageTag {
    @Override
    public void setId(String id) { attributes.put("id", id); }
    public void setType(String type) { attributes.put("type", type); }
    public void setIndexId(String indexId) { attributes.put("indexId", indexId); }
    public void setName(String name) { attributes.put("name", name); }
    public void setValue(String value) { attributes.put("value", value); }
    public void setMultiple(String multiple) { attributes.put("multiple", multiple); }

    public static class Variables extends TagExtraInfo {
        @Override
        public VariableInfo[] getVariableInfo(TagData data) {
            String tag = getTagInfo().getTagName();
            String type = data.getAttribute("type") instanceof String written ? written : switch (tag) {
                case "size" -> "java.lang.Integer";
                case "parameter" -> data.getAttribute("multiple") == null ? "java.lang.String" : "java.lang.String[]";
                case "messages" -> "java.lang.String";
                case "define" -> data.getAttribute("name") == null || data.getAttribute("value") != null ? "java.lang.String" : "java.lang.Object";
                default -> "java.lang.Object";
            };
            int reach = tag.equals("iterate") || tag.equals("messages") ? VariableInfo.NESTED : VariableInfo.AT_END;
            List<VariableInfo> variables = new ArrayList<>();
            if (data.getAttribute("id") instanceof String id) {
                variables.add(new VariableInfo(id, type, true, reach));
            }
            if (data.getAttribute("indexId") instanceof String id) {
                variables.add(new VariableInfo(id, "java.lang.Integer", true, reach));
            }
            return variables.toArray(new VariableInfo[0]);
        }
    }
}
