package bridge.support;

@OriginalName("System.Web.HttpPostedFile")
public record PostedFile(String field, String fileName, String contentType, MemoryStream inputStream) {
    public void saveAs(String path) {
        try (Stream file = new FileStream(path, FileMode.CREATE)) {
            file.write(inputStream.toArray());
        }
    }
}
