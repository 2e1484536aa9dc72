namespace Bridge.Support;

/// <summary>What <c>CharSequence.class</c> is. The values of that type are strings here.</summary>
[JavaName("java.lang.CharSequence")]
public interface ICharSequence;
