package bridge.support;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.cors.CorsUtils;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.condition.RequestCondition;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPatternParser;

/** Spring's routing with ASP.NET's habits: any letter case, a closing slash, and a choice of action by the query's names. */
public final class ActionMapping extends RequestMappingHandlerMapping {
    /** Of the actions that a request has values for, the one that requires most is chosen. */
    private record Requires(Method method, List<String> names, boolean isConstrained) implements RequestCondition<Requires> {
        @Override
        public Requires combine(Requires other) {
            return other;
        }

        @Override
        public Requires getMatchingCondition(HttpServletRequest request) {
            return this;
        }

        @Override
        public int compareTo(Requires other, HttpServletRequest request) {
            return isConstrained != other.isConstrained ? (isConstrained ? -1 : 1) : other.names.size() - names.size();
        }
    }

    @Override
    @SuppressWarnings("deprecation")
    public void afterPropertiesSet() {
        PathPatternParser parser = new PathPatternParser();
        parser.setCaseSensitive(false);
        parser.setMatchOptionalTrailingSeparator(true);
        setPatternParser(parser);
        super.afterPropertiesSet();
    }

    @Override
    protected RequestMappingInfo getMappingForMethod(Method method, Class<?> type) {
        if (!ActionAdapter.isMigrated(type)) {
            return super.getMappingForMethod(method, type);
        }
        // A subclass has routes and checks of its own, and so never inherits a mapping.
        RequestMappingInfo mapping = method.getDeclaringClass() == type && ActionAdapter.hasOwnMapping(method) ? super.getMappingForMethod(method, type) : null;
        if (mapping == null) {
            return null;
        }
        boolean isConstrained = mapping.getPatternValues().stream().anyMatch(path -> path.contains(":"));
        return mapping.mutate().customCondition(new Requires(method, Arguments.requiredBy(method), isConstrained)).build();
    }

    @Override
    protected RequestMappingInfo getMatchingMapping(RequestMappingInfo mapping, HttpServletRequest request) {
        RequestMappingInfo match = super.getMatchingMapping(mapping, request);
        if (match == null || !(match.getCustomCondition() instanceof Requires requires)) {
            return match;
        }
        String path = match.getPatternValues().iterator().next().toLowerCase(Locale.ROOT);
        NameValueCollection query = HttpValues.parse(request.getQueryString());
        Predicate<String> isGiven = name -> query.get(name) != null
                || Pattern.compile("\\{\\*?" + Pattern.quote(name.toLowerCase(Locale.ROOT)) + "[:}]").matcher(path).find()
                || Arguments.routeDefaults(requires.method()).containsKey(name);
        return takesVerb(mapping, request) && requires.names().stream().allMatch(isGiven) ? match : null;
    }

    /** Spring would let HEAD run an action for GET. */
    private static boolean takesVerb(RequestMappingInfo mapping, HttpServletRequest request) {
        Set<RequestMethod> verbs = mapping.getMethodsCondition().getMethods();
        String asked = CorsUtils.isPreFlightRequest(request) ? request.getHeader("Access-Control-Request-Method") : request.getMethod();
        return verbs.isEmpty() || verbs.stream().anyMatch(verb -> verb.name().equals(asked));
    }

    /** An exact path is looked up first, which would hide the actions of the same path in another case. */
    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo mapping) {
        return Set.of();
    }

    /** A closed controller is not even made. */
    @Override
    protected HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        HandlerMethod found = super.lookupHandlerMethod(path, request);
        if (found != null && found.getMethod().isAnnotationPresent(Closed.class)) {
            throw new HttpException(403, "The endpoint is closed.", null);
        }
        return found;
    }

    @Override
    protected HandlerMethod handleNoMatch(Set<RequestMappingInfo> mappings, String path, HttpServletRequest request) throws ServletException {
        List<RequestMappingInfo> onPath = mappings.stream()
                .filter(mapping -> mapping.getActivePatternsCondition().getMatchingCondition(request) != null)
                .toList();
        if (onPath.isEmpty() || !(onPath.get(0).getCustomCondition() instanceof Requires requires)) {
            return super.handleNoMatch(mappings, path, request);
        }
        boolean isApi = ApiController.class.isAssignableFrom(requires.method().getDeclaringClass());
        boolean isOtherVerb = onPath.stream().noneMatch(mapping -> takesVerb(mapping, request));
        if (!isApi) {
            throw new HttpException(404, "No action fits the request.", null);
        }
        throw new HttpResponseException(isOtherVerb
                ? HttpResponseMessage.refusal(HttpStatusCode.METHOD_NOT_ALLOWED, "The requested resource does not support http method '" + request.getMethod() + "'.")
                : HttpResponseMessage.refusal(HttpStatusCode.NOT_FOUND, "No HTTP resource was found that matches the request URI '" + HttpContext.current().getRequest().getUrl() + "'."));
    }
}
