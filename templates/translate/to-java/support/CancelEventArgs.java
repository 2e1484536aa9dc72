package bridge.support;

@OriginalName("System.ComponentModel.CancelEventArgs")
public class CancelEventArgs extends EventArgs {
    public boolean cancel;
}
