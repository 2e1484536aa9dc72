package bridge.support;

@OriginalName("System.Runtime.CompilerServices.SwitchExpressionException")
public class SwitchExpressionException extends InvalidOperationException {
    public SwitchExpressionException(Object unmatched) {
        super("Non-exhaustive switch expression failed to match its input."
                + (unmatched == null ? "" : System.lineSeparator() + "Unmatched value was " + Text.of(unmatched) + "."));
    }
}
