package bridge.support.struts;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;

import jakarta.servlet.http.Part;

/** An uploaded file. Its content lasts as long as its request. */
public class FormFile implements Serializable {
    private final transient Part part;

    FormFile(Part part) {
        this.part = part;
    }

    public String getFileName() {
        return part.getSubmittedFileName().replaceFirst("^.*[/\\\\:]", "");
    }

    public String getContentType() {
        return part.getContentType();
    }

    public int getFileSize() {
        return (int) part.getSize();
    }

    public InputStream getInputStream() throws FileNotFoundException, IOException {
        return part.getInputStream();
    }

    public byte[] getFileData() throws FileNotFoundException, IOException {
        try (InputStream content = getInputStream()) {
            return content.readAllBytes();
        }
    }

    public void destroy() {
        try {
            part.delete();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public String toString() {
        return getFileName();
    }
}
