using System;
using System.Collections.Generic;
using System.ComponentModel.DataAnnotations;
using System.Runtime.Serialization;

namespace Shop
{
    public enum Colour { Red, Green }

    [Flags]
    public enum Extras { None = 0, Wrap = 1, Card = 2 }

    public class Line
    {
        public string Sku { get; set; }
        public int Count { get; set; }
        public decimal Price { get; set; }
    }

    public class Document
    {
        public int Id { get; set; }
    }

    public class Order : Document
    {
        public string note_text;

        public Order() { Lines = new List<Line>(); Owner = "nobody"; }

        public string URL { get; set; }
        public bool IsPaid { get; set; }
        public Colour Colour { get; set; }
        public Extras Extras { get; set; }
        public double Weight { get; set; }
        public decimal? Discount { get; set; }
        public DateTime Placed { get; set; }
        public DateTime? Shipped { get; set; }
        public Guid Token { get; set; }
        public long[] Codes { get; set; }
        public List<Line> Lines { get; set; }
        public Dictionary<string, int> Totals { get; set; }
        public string Owner { get; private set; }
        public int LineCount { get { return Lines == null ? -1 : Lines.Count; } }
        internal string Hidden { get; set; }
    }

    [DataContract]
    public class Card
    {
        [DataMember(Name = "last_four")]
        public string LastFour { get; set; }
        public string Number { get; set; }
        public string password { get; private set; }
    }

    public class Page<T>
    {
        public IEnumerable<T> Items { get; set; }
    }

    public class Signup
    {
        [Required]
        public string Name { get; set; }
        [StringLength(5, MinimumLength = 2)]
        public string Code { get; set; }
        [Range(18, 99, ErrorMessage = "{0} must be from {1} to {2}")]
        public int age { get; set; }
        [RegularExpression("[A-Z]+")]
        public string Area { get; set; }
    }
}
