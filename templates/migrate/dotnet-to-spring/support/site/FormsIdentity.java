package bridge.support;

@OriginalName("System.Web.Security.FormsIdentity")
public class FormsIdentity extends GenericIdentity {
    private final FormsTicket ticket;

    public FormsIdentity(FormsTicket ticket) {
        super(ticket.name(), "Forms");
        this.ticket = ticket;
    }

    public FormsTicket getTicket() {
        return ticket;
    }
}
