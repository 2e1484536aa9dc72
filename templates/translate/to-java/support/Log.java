package bridge.support;

import java.lang.System.Logger.Level;
import java.util.Arrays;

/** A logger of log4net or NLog, over the JDK's, which most Java logging libraries take over. */
public record Log(String name) {
    public boolean isOn(Level level) {
        return System.getLogger(name).isLoggable(level);
    }

    public void write(Level level, Object message, Throwable failure) {
        System.getLogger(name).log(level, Text.of(message), failure);
    }

    /** A message that is no composite format, such as one with named holes, is written with its values after it. */
    public void format(Level level, Throwable failure, String message, Object... values) {
        try {
            write(level, values.length == 0 ? message : CompositeFormat.fillHoles(null, message, values), failure);
        } catch (FormatException other) {
            write(level, message + " " + Arrays.toString(values), failure);
        }
    }
}
