namespace System.Web.SessionState;

// A handler may have these though the service keeps no session: code that uses the session is a gap.
public interface IRequiresSessionState;

public interface IReadOnlySessionState : IRequiresSessionState;
