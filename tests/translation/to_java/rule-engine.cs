using System; using System.Collections; using System.Collections.Generic; using System.Linq;
class RuleException : ApplicationException { public int Position { get; } public RuleException(string message, int position, Exception inner = null) : base(message, inner) => Position = position; public override string Message => base.Message + " at " + Position; }
class Machine
{
    readonly Stack stack = new Stack(); readonly Hashtable facts;
    public Machine(Hashtable facts) { this.facts = facts; }
    public object Run(params string[] words)
    {
        for (int at = 0; at < words.Length; at++)
            try
            {
                switch (words[at])
                {
                    case "dup": stack.Push(stack.Peek()); break;
                    case "square": stack.Push(stack.Peek()); goto case "*";
                    case "*": stack.Push(checked((int)stack.Pop() * (int)stack.Pop())); break;
                    case ">": stack.Push(((IComparable)stack.Pop()).CompareTo(stack.Pop()) < 0); break;
                    case var word when int.TryParse(word, out int number): stack.Push(number); break;
                    default: stack.Push(facts[words[at]] ?? throw new RuleException("unknown " + words[at], at)); break;
                }
            }
            catch (Exception e) when (e is not RuleException) { throw new RuleException("failed", at, e); }
        return stack.Count == 1 ? stack.Pop() : stack.ToArray().Length;
    }
}
class Program
{
    static void Main()
    {
        var facts = new Hashtable { { "age", 40 }, { "salary", 50000 }, { "rate", 1.5 } };
        foreach (var rule in new[] { "age 18 >", "age square", "salary square", "rate 2 *", "*", "height", "1 dup dup", "rate" })
            try { Console.WriteLine("{0,-14}=> {1}", rule, new Machine(facts).Run(rule.Split())); }
            catch (RuleException e) { Console.WriteLine("{0,-14}!! {1}; {2}: {3}", rule, e.Message, e.InnerException?.GetType().FullName, e.GetBaseException().Message); }
    }
}
