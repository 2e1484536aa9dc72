package bridge.support.struts;

/** The names of request and session attributes. They are those of Struts, as the old system shares the session. */
public class Globals {
    public static final String CANCEL_KEY = "org.apache.struts.action.CANCEL";
    public static final String ERROR_KEY = "org.apache.struts.action.ERROR";
    public static final String EXCEPTION_KEY = "org.apache.struts.action.EXCEPTION";
    public static final String LOCALE_KEY = "org.apache.struts.action.LOCALE";
    public static final String MAPPING_KEY = "org.apache.struts.action.mapping.instance";
    public static final String MESSAGE_KEY = "org.apache.struts.action.ACTION_MESSAGE";
    public static final String MESSAGES_KEY = "org.apache.struts.action.MESSAGE";
    public static final String MODULE_KEY = "org.apache.struts.action.MODULE";
    public static final String TRANSACTION_TOKEN_KEY = "org.apache.struts.action.TOKEN";
    public static final String BEAN_KEY = "org.apache.struts.taglib.html.BEAN";
    public static final String CANCEL_PROPERTY = "org.apache.struts.taglib.html.CANCEL";
    public static final String TOKEN_KEY = "org.apache.struts.taglib.html.TOKEN";
}
