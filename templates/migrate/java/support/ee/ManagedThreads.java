package bridge.support.ee;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.enterprise.concurrent.ManagedThreadFactory;

import org.springframework.context.annotation.Bean;

/** The container's threads, as plain ones. A task has no caller and no roles. */
public class ManagedThreads {
    @Bean
    ManagedExecutorService managedExecutorService() {
        ExecutorService pool = Executors.newCachedThreadPool();
        return Naming.delegate(ManagedExecutorService.class, () -> pool);
    }

    @Bean
    ManagedThreadFactory managedThreadFactory() {
        return Naming.delegate(ManagedThreadFactory.class, Executors::defaultThreadFactory);
    }
}
