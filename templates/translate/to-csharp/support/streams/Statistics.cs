using System;

namespace Bridge.Support;

/// <summary>The count, sum and extremes of some ints, longs or doubles. Doubles are added with Kahan's compensation, as in Java.</summary>
public class Statistics<T> where T : System.Numerics.INumber<T>, System.Numerics.IMinMaxValue<T>
{
    private long count, wholeSum;
    private double sum, excess, plainSum;
    private T least = T.CreateSaturating(double.PositiveInfinity), most = T.CreateSaturating(double.NegativeInfinity);

    public long GetCount() => count;
    public long GetWholeSum() => wholeSum;
    public double GetSum() => double.IsNaN(sum - excess) && double.IsInfinity(plainSum) ? plainSum : sum - excess;
    public T GetMin() => least;
    public T GetMax() => most;
    public double GetAverage() => count == 0 ? 0 : (least is double ? GetSum() : wholeSum) / count;

    public void Accept(T number)
    {
        (count, least, most) = (count + 1, T.Min(least, number), T.Max(most, number));
        if (number is not double real)
        {
            wholeSum += long.CreateTruncating(number);
            return;
        }
        var corrected = real - excess;
        (sum, excess, plainSum) = (sum + corrected, sum + corrected - sum - corrected, plainSum + real);
    }

    public override string ToString() => least is double
        ? Formatter.Format("DoubleSummaryStatistics{count=%d, sum=%f, min=%f, average=%f, max=%f}", count, GetSum(), least, GetAverage(), most)
        : Formatter.Format("%sSummaryStatistics{count=%d, sum=%d, min=%d, average=%f, max=%d}", least is int ? "Int" : "Long", count, wholeSum, least, GetAverage(), most);

    public void Combine(Statistics<T> other)
    {
        var (counted, low, high, plain) = (count + other.count, T.Min(least, other.least), T.Max(most, other.most), plainSum + other.plainSum);
        if (least is double) Array.ForEach([other.sum, -other.excess], part => Accept(T.CreateChecked(part)));
        (count, least, most, plainSum, wholeSum) = (counted, low, high, plain, wholeSum + other.wholeSum);
    }
}
