using System;
using System.Linq;
using System.Linq.Expressions;
using System.Runtime.CompilerServices;

namespace Bridge.Support;

/// <summary>Delegates that stand for objects of classes that implement one of the JDK's functional interfaces.</summary>
public static class Delegates
{
    private static readonly ConditionalWeakTable<Delegate, object> Sources = new();

    /// <summary>Remembers which object a lambda passes its calls on to.</summary>
    public static D StandIn<D>(object source, D forwarder) where D : Delegate
    {
        if (source == null) return null;
        Sources.AddOrUpdate(forwarder, Java.Unwrap(source));
        return forwarder;
    }

    /// <summary>The object that a delegate stands for. A lambda, whose method has no name that code could write, stands for itself.</summary>
    public static object SourceOf(Delegate function) =>
        Sources.TryGetValue(function, out var source) ? source
        : function is { HasSingleTarget: true, Target: { } target } && char.IsLetter(function.Method.Name[0]) && function.Method.DeclaringType != null ? target
        : function;

    /// <summary>Java's <c>instanceof</c> with a functional interface, given its delegate and the classes that implement it.</summary>
    public static bool IsAny(object value, params Type[] classes) => classes.Any(type => Classes.IsInstance(type, value));

    /// <summary>Java's cast to a functional interface whose method has this name.</summary>
    public static D Cast<D>(object value, string name) where D : Delegate
    {
        if (value is D or null) return (D)value;
        var wanted = typeof(D).GetMethod("Invoke");
        var inputs = wanted.GetParameters().Select(input => Expression.Parameter(input.ParameterType)).ToArray();
        var method = value.GetType().GetMethods().FirstOrDefault(own => own.Name == (value is Delegate ? "Invoke" : name) && own.GetParameters().Length == inputs.Length);
        if (method == null || (method.ReturnType == typeof(void)) != (wanted.ReturnType == typeof(void))) return (D)value;
        static Expression Viewed(Expression part, Type type) =>
            type == typeof(void) ? part : Expression.Call(typeof(Views), nameof(Views.Cast), [type], Expression.Convert(part, typeof(object)));
        var call = Expression.Call(Expression.Constant(value), method, inputs.Zip(method.GetParameters(), (input, own) => Viewed(input, own.ParameterType)));
        return StandIn(value, Expression.Lambda<D>(Viewed(call, wanted.ReturnType), inputs).Compile());
    }
}
