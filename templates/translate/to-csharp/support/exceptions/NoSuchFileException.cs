namespace Bridge.Support;

[JavaName("java.nio.file.NoSuchFileException")]
public class NoSuchFileException(string path) : FileSystemException(path);
