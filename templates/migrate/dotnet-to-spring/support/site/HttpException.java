package bridge.support;

/** Uncaught, it gives the response its status. */
@OriginalName("System.Web.HttpException")
public class HttpException extends SystemException {
    private final int status;

    public HttpException(int status, String message, Throwable cause) {
        super(message, cause);
        this.status = status;
    }

    public int getHttpCode() {
        return status;
    }
}
