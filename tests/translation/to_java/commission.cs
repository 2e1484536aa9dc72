using System; using System.Collections.Generic; using System.Collections.ObjectModel; using System.Linq;
partial class Agent { public string Name { get; set; } public Agent Manager { get; set; } partial void OnPaid(decimal amount); public void Pay(decimal amount) { Paid += amount; OnPaid(amount); } }
partial class Agent { public decimal Paid { get; protected set; } partial void OnPaid(decimal amount) { if (amount >= 1) Manager?.Pay(Math.Floor(amount * 10) / 100); } }
class Plan { public virtual decimal Rate => 0.05m; public string Label => "base " + Rate; public virtual decimal On(decimal sale, decimal cap = 500) => Math.Min(sale * Rate, cap); }
class Senior : Plan { public override decimal Rate => base.Rate + 0.025m; public new string Label => "senior"; public override decimal On(decimal sale, decimal cap = 900) => base.On(sale, cap); }
class Sales : Collection<KeyValuePair<Agent, decimal>> { protected override void InsertItem(int index, KeyValuePair<Agent, decimal> item) { if (item.Value > 0) base.InsertItem(index, item); } }
class Program
{
    static void Main()
    {
        var boss = new Agent { Name = "Zoë" }; var lead = new Agent { Name = "émile", Manager = boss }; var rep = new Agent { Name = "Eve", Manager = lead };
        var sales = new Sales { new(rep, 20000m), new(lead, 333.33m), new(rep, -5m) };
        Senior senior = new Senior(); Plan plan = senior;
        foreach (var sale in sales) sale.Key.Pay(sale.Key == rep ? plan.On(sale.Value) : senior.On(sale.Value));
        Console.WriteLine(plan.Label + " " + senior.Label + " " + senior.On(20000) + " " + sales.Count);
        var agents = new[] { boss, lead, rep };
        var rows = from a in agents join s in sales on a equals s.Key into own from s in own.DefaultIfEmpty() orderby a.Name select $"{a.Name}:{s.Value}:{a.Paid}";
        Console.WriteLine(string.Join(Environment.NewLine, rows));
        Array.Sort(agents, (x, y) => y.Paid.CompareTo(x.Paid));
        Console.WriteLine(string.Concat(Array.ConvertAll(agents, a => a.Name[0])) + Array.FindIndex(agents, a => a.Manager is null));
    }
}
