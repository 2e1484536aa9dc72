namespace Bridge.Support;

[JavaName("java.nio.file.DirectoryNotEmptyException")]
public class DirectoryNotEmptyException(string path) : FileSystemException(path);
