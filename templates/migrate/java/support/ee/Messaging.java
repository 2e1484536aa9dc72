package bridge.support.ee;

import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.QueueConnectionFactory;
import jakarta.jms.TopicConnectionFactory;

import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.util.function.SingletonSupplier;

import bridge.support.Settings;

/** The broker that the old system's consumers listen to. It is reached at the first use. */
public class Messaging {
    /** Both kinds of factory, as older code asks for one or the other. */
    public interface Factory extends QueueConnectionFactory, TopicConnectionFactory {
    }

    @Bean
    Factory connectionFactory() {
        SingletonSupplier<ConnectionFactory> broker = SingletonSupplier.of(() -> new ActiveMQConnectionFactory(
                Settings.variable("BROKER_URL"), System.getenv("BROKER_USER"), System.getenv("BROKER_PASSWORD")));
        return Naming.delegate(Factory.class, broker);
    }

    @Bean(destroyMethod = "")
    JMSContext jmsContext(ConnectionFactory factory) {
        return Naming.delegate(JMSContext.class, ThreadLocal.withInitial(factory::createContext)::get);
    }
}
