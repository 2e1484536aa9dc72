package bridge.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SQL as JDBC takes it, with the parameter for each question mark. */
record SqlText(String text, List<DbParameter> parameters) {
    private static final Pattern EQUALS_SIGN = Pattern.compile("\\s*=");

    /** Replaces the named marks of a command's text. There are several results if the driver needs that. */
    static List<SqlText> of(DbCommand command, DbProvider provider) {
        String sql = command.getCommandText();
        Pattern tokens = Pattern.compile(
                provider.quotedText() + "|--[^\\n]*|/\\*.*?\\*/|@@\\w+|::|(?<mark>[@:$]\\w+|\\?\\w*)|\\w+|\\S",
                Pattern.DOTALL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
        List<SqlText> statements = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        List<DbParameter> marked = new ArrayList<>();
        List<String> words = new ArrayList<>();
        int position = 0;
        for (Matcher token = tokens.matcher(sql); token.find(); ) {
            String word = token.group().toUpperCase(Locale.ROOT);
            DbParameter parameter = null;
            if (token.group("mark") != null && !isArgumentName(words, sql, token.end())) {
                boolean isPositional = word.equals("?") || !command.bindsByName() && word.startsWith(":");
                int index = isPositional ? position++ : command.getParameters().indexOf(token.group());
                if (0 <= index && index < command.getParameters().size()) {
                    parameter = command.getParameters().get(index);
                    marked.add(parameter);
                } else if (provider.runsOneStatement()) {
                    throw new DbException("Insufficient parameters supplied to the command");
                }
            }
            token.appendReplacement(text, parameter == null ? "$0" : "?");
            if (word.equals(";") && provider.runsOneStatement() && isComplete(words)) {
                if (!words.isEmpty()) {
                    statements.add(new SqlText(text.toString(), List.copyOf(marked)));
                }
                text.setLength(0);
                marked.clear();
                words.clear();
            } else if (!word.startsWith("--") && !word.startsWith("/*")) {
                words.add(word);
            }
        }
        if (!words.isEmpty()) {
            statements.add(new SqlText(text.toString(), marked));
        }
        return statements;
    }

    /** The first {@code @id} of T-SQL's {@code EXEC find @id = @id}. */
    private static boolean isArgumentName(List<String> words, String sql, int end) {
        int call = Math.max(words.lastIndexOf("EXEC"), words.lastIndexOf("EXECUTE"));
        boolean isInCall = call >= 0 && Collections.disjoint(words.subList(call, words.size()), List.of(";", "SELECT", "SET", "WHERE", "IF"));
        return isInCall && EQUALS_SIGN.matcher(sql).region(end, sql.length()).lookingAt();
    }

    /** The statements inside a trigger do not end it. */
    private static boolean isComplete(List<String> words) {
        int count = words.size();
        boolean isTrigger = count > 3 && words.get(0).equals("CREATE") && words.subList(1, 3).contains("TRIGGER");
        return !isTrigger || words.subList(count - 2, count).equals(List.of(";", "END"));
    }
}
