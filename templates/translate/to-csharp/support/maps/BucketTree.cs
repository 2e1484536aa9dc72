using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>The red-black tree that Java builds over a crowded hash bucket. Its shape decides the order of the keys.</summary>
internal sealed class BucketTree<T>(Comparison<T> order) where T : class
{
    private const int Left = 0, Right = 1;

    private readonly Dictionary<T, Branch> branches = new(ReferenceEqualityComparer.Instance);
    private Branch root;

    public T Root => root.Item;
    public bool IsTooSmall => root.Children[Right] == null || root.Children[Left]?.Children[Left] == null;

    /// <summary>Returns the item below which the new one was first put.</summary>
    public T Add(T item)
    {
        var (parent, side) = ((Branch)null, Left);
        for (var next = root; next != null; next = next.Children[side]) (parent, side) = (next, order(item, next.Item) <= 0 ? Left : Right);
        var branch = branches[item] = new Branch { Item = item, IsRed = true };
        Attach(parent, side, branch);
        while (branch.Parent is { IsRed: true, Parent: { } top } above)
        {
            side = above.Side;
            if (top.Children[1 - side] is { IsRed: true } uncle)
            {
                (above.IsRed, uncle.IsRed, top.IsRed, branch) = (false, false, true, top);
                continue;
            }
            if (branch.Side != side) Lower(branch = above, side);
            (branch.Parent.IsRed, top.IsRed) = (false, true);
            Lower(top, 1 - side);
        }
        root.IsRed = false;
        return parent?.Item;
    }

    public void Remove(T item)
    {
        branches.Remove(item, out var branch);
        if (branch.Children is [not null, { } successor])
        {
            while (successor.Children[Left] != null) successor = successor.Children[Left];
            (branches[successor.Item], branch.Item) = (branch, successor.Item);
            branch = successor;
        }
        var child = branch.Children[Left] ?? branch.Children[Right];
        if (child != null) child.IsRed = false;
        else if (!branch.IsRed) Rebalance(branch);
        Attach(branch.Parent, branch.Side, child);
    }

    /// <summary>Makes up for the black branch that a side is about to lose.</summary>
    private void Rebalance(Branch branch)
    {
        while (branch is { IsRed: false, Parent: { } parent })
        {
            var side = branch.Side;
            if (parent.Children[1 - side].IsRed)
            {
                (parent.Children[1 - side].IsRed, parent.IsRed) = (false, true);
                Lower(parent, side);
            }
            var sibling = parent.Children[1 - side];
            if (sibling.Children[1 - side] is not { IsRed: true })
            {
                sibling.IsRed = true;
                if (sibling.Children[side] is not { IsRed: true })
                {
                    branch = parent;
                    continue;
                }
                Lower(sibling, 1 - side);
                sibling = sibling.Parent;
            }
            (sibling.IsRed, parent.IsRed, sibling.Children[1 - side].IsRed) = (parent.IsRed, false, false);
            Lower(parent, side);
            return;
        }
        branch.IsRed = false;
    }

    /// <summary>Rotates a branch down to one side.</summary>
    private void Lower(Branch branch, int side)
    {
        var risen = branch.Children[1 - side];
        Attach(branch.Parent, branch.Side, risen);
        Attach(branch, 1 - side, risen.Children[side]);
        Attach(risen, side, branch);
    }

    private void Attach(Branch parent, int side, Branch child)
    {
        (parent == null ? ref root : ref parent.Children[side]) = child;
        if (child != null) child.Parent = parent;
    }

    private sealed class Branch
    {
        public readonly Branch[] Children = new Branch[2];
        public T Item;
        public Branch Parent;
        public bool IsRed;

        public int Side => Parent?.Children[Right] == this ? Right : Left;
    }
}
