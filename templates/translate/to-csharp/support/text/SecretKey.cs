using System;

namespace Bridge.Support;

[JavaName("javax.crypto.spec.SecretKeySpec")]
public sealed class SecretKey(sbyte[] bytes, string algorithm)
{
    private readonly sbyte[] bytes = bytes.Length == 0 ? throw new ArgumentException("Empty key") : [.. bytes];

    public string Algorithm { get; } = algorithm;

    public sbyte[] Encoded => [.. bytes];
}
