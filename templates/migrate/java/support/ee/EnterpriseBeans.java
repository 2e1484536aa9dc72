package bridge.support.ee;

import java.lang.reflect.Method;
import java.security.Principal;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

import jakarta.ejb.ApplicationException;
import jakarta.ejb.EJBAccessException;
import jakarta.ejb.EJBException;
import jakarta.ejb.Lock;
import jakarta.ejb.LockType;
import jakarta.ejb.SessionContext;
import jakarta.transaction.UserTransaction;

import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.springframework.aop.Advisor;
import org.springframework.aop.support.DefaultPointcutAdvisor;
import org.springframework.aop.support.annotation.AnnotationMatchingPointcut;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.CustomScopeConfigurer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Role;
import org.springframework.context.support.SimpleThreadScope;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.transaction.interceptor.TransactionAspectSupport;
import org.springframework.util.ConcurrentReferenceHashMap;

import bridge.support.Beans;
import bridge.support.Untranslated;

/** What an EJB container does around a call, apart from transactions, which Spring reads from the same annotations. */
public class EnterpriseBeans {
    private static final Map<Object, ReadWriteLock> LOCKS =
            new ConcurrentReferenceHashMap<>(16, ConcurrentReferenceHashMap.ReferenceType.SOFT);

    /** For a stateless bean that changes its fields: a pool never gave one instance to two calls at once. */
    @Bean
    static CustomScopeConfigurer threadScope() {
        CustomScopeConfigurer scopes = new CustomScopeConfigurer();
        scopes.addScope("thread", new SimpleThreadScope());
        return scopes;
    }

    @Bean
    @Role(BeanDefinition.ROLE_INFRASTRUCTURE)
    static Advisor enterpriseBeanAdvisor() {
        DefaultPointcutAdvisor advisor = new DefaultPointcutAdvisor(
                new AnnotationMatchingPointcut(EnterpriseBean.class), (MethodInterceptor) EnterpriseBeans::call);
        advisor.setOrder(1);
        return advisor;
    }

    private static Object call(MethodInvocation call) throws Throwable {
        Class<?> type = call.getThis().getClass();
        java.util.concurrent.locks.Lock turn = null;
        if (type.getAnnotation(EnterpriseBean.class).locked()) {
            ReadWriteLock lock = LOCKS.computeIfAbsent(call.getThis(), any -> new ReentrantReadWriteLock());
            turn = onlyReads(call.getMethod()) ? lock.readLock() : lock.writeLock();
            turn.lock();
        }
        try {
            return call.proceed();
        } catch (RuntimeException failure) {
            boolean isExpected = AnnotationUtils.findAnnotation(failure.getClass(), ApplicationException.class) != null;
            throw isExpected || failure instanceof EJBException ? failure : new EJBException(failure);
        } finally {
            if (turn != null) {
                turn.unlock();
            }
        }
    }

    private static boolean onlyReads(Method method) {
        Lock lock = method.isAnnotationPresent(Lock.class) ? method.getAnnotation(Lock.class)
                : method.getDeclaringClass().getAnnotation(Lock.class);
        return lock != null && lock.value() == LockType.READ;
    }

    @Bean
    SessionContext sessionContext() {
        return Naming.proxy(SessionContext.class, (self, method, arguments) -> switch (method.getName()) {
            case "setRollbackOnly" -> {
                TransactionAspectSupport.currentTransactionStatus().setRollbackOnly();
                yield null;
            }
            case "getRollbackOnly" -> TransactionAspectSupport.currentTransactionStatus().isRollbackOnly();
            case "getCallerPrincipal" -> Roles.caller() == null ? (Principal) () -> "anonymous" : Roles.caller();
            case "isCallerInRole" -> Roles.has((String) arguments[0]);
            case "getUserTransaction" -> Beans.factory().getBean(UserTransaction.class);
            case "getBusinessObject" -> Beans.factory().getBean((Class<?>) arguments[0]);
            case "lookup" -> Naming.lookup((String) arguments[0]);
            default -> throw new Untranslated("SessionContext." + method.getName());
        });
    }

    @Bean
    @Role(BeanDefinition.ROLE_INFRASTRUCTURE)
    static Roles.Refusal ejbRefusal() {
        return EJBAccessException::new;
    }
}
