namespace Bridge.Support;

public static class WriterExtensions
{
    /// <summary>Writes text, or "null", and returns the writer.</summary>
    public static W Appended<W>(this W writer, string text) where W : Writer
    {
        writer.Write(Java.Str(text));
        return writer;
    }

    /// <summary>Writes, and gives the writer for the next call.</summary>
    public static System.IO.TextWriter Written(System.IO.TextWriter writer, string text)
    {
        writer.Write(text);
        return writer;
    }
}
