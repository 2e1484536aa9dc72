namespace Bridge.Support;

[JavaName("java.nio.file.FileAlreadyExistsException")]
public class FileAlreadyExistsException(string path) : FileSystemException(path);
