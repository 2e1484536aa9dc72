namespace Bridge.Support;

[JavaName("java.nio.file.FileSystemException")]
public class FileSystemException(string path) : IOException(path)
{
    public string GetFile() => Message?.Split(" -> ")[0];
}
