using System;
using System.Collections.Generic;
using System.Configuration;
using System.Data;
using System.Data.Common;
using System.Globalization;
using System.Linq;
using System.Security.Cryptography;
using System.Security.Principal;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Mono.Data.Sqlite;

enum Kind { Sale, Refund }

static class Ledger
{
    static string Shown(object value)
    {
        if (value == null) return "null";
        if (value == DBNull.Value) return "DBNull";
        if (value is byte[]) return BitConverter.ToString((byte[])value);
        return value.GetType().Name + ":" + Convert.ToString(value, CultureInfo.InvariantCulture);
    }

    static void Attempt(string name, Action action)
    {
        try { action(); Console.WriteLine(name + " passes"); }
        catch (SqliteException) { Console.WriteLine(name + " is refused by the database"); }
        catch (InvalidCastException) { Console.WriteLine(name + " cannot be cast"); }
        catch (IndexOutOfRangeException) { Console.WriteLine(name + " is out of range"); }
        catch (InvalidOperationException) { Console.WriteLine(name + " is invalid"); }
        catch (ArgumentException) { Console.WriteLine(name + " is a bad argument"); }
    }

    static SqliteConnection Connection()
    {
        return new SqliteConnection(ConfigurationManager.ConnectionStrings["ledger"].ConnectionString);
    }

    static int Run(SqliteConnection connection, string sql)
    {
        using (var command = new SqliteCommand(sql, connection)) return command.ExecuteNonQuery();
    }

    static object Scalar(IDbConnection connection, string sql, params object[] values)
    {
        using (IDbCommand command = connection.CreateCommand())
        {
            command.CommandText = sql;
            for (int index = 0; index < values.Length; index++)
            {
                IDbDataParameter parameter = command.CreateParameter();
                parameter.ParameterName = "@p" + index;
                parameter.Value = values[index];
                command.Parameters.Add(parameter);
            }
            return command.ExecuteScalar();
        }
    }

    static void Writing(SqliteConnection connection)
    {
        Run(connection, @"
            CREATE TABLE entry (id INTEGER PRIMARY KEY, small INT, tiny SMALLINT, note VARCHAR(20) UNIQUE, amount DECIMAL(12, 2),
                rate FLOAT, paid BIT, made DATETIME, token UNIQUEIDENTIFIER, scan BLOB, kind INTEGER); -- not @here; nor here
            CREATE TABLE trail (note TEXT);
            CREATE TRIGGER noted AFTER INSERT ON entry BEGIN INSERT INTO trail VALUES (CASE WHEN 1 THEN new.note END); SELECT 1; END;");
        var insert = connection.CreateCommand();
        insert.CommandText = "INSERT INTO entry VALUES (NULL, @small, @small, :note, $amount, @rate, @paid, @made, @token, @scan, @kind); SELECT last_insert_rowid()";
        insert.Parameters.AddWithValue("@kind", Kind.Refund);
        insert.Parameters.AddWithValue("small", 7);
        insert.Parameters.AddWithValue(":note", "it's; @one");
        insert.Parameters.Add("$amount", DbType.Decimal).Value = 12.50m;
        insert.Parameters.Add(new SqliteParameter("@rate", 0.25));
        insert.Parameters.Add(new SqliteParameter("@paid", DbType.Boolean) { Value = true });
        insert.Parameters.AddWithValue("@made", new DateTime(2012, 10, 1, 9, 30, 0, 250));
        insert.Parameters.AddWithValue("@token", new Guid("00112233-4455-6677-8899-aabbccddeeff"));
        insert.Parameters.AddWithValue("@scan", new byte[] { 1, 200 });
        Console.WriteLine(Shown(insert.ExecuteScalar()));
        Attempt("a second such note", () => insert.ExecuteScalar());
        foreach (SqliteParameter parameter in insert.Parameters) parameter.Value = DBNull.Value;
        insert.Parameters["@made"].Value = new DateTime(2012, 10, 2);
        insert.Parameters["$amount"].Value = 100m;
        Console.WriteLine(Shown(insert.ExecuteScalar()) + " " + insert.Parameters.Count);
        Console.WriteLine(Run(connection, "UPDATE entry SET small = small; DELETE FROM trail WHERE note IS NULL"));
        Console.WriteLine(Shown(Scalar(connection, "SELECT group_concat(quote(made) || quote(amount) || quote(token) || quote(paid) || quote(kind)) FROM entry")));
    }

    static void Scalars(IDbConnection connection)
    {
        foreach (string sql in new[] { "COUNT(*) FROM entry", "SUM(amount) FROM entry", "MAX(note) FROM entry WHERE 0", "id FROM entry WHERE 0", "'@p0;?'", "1.5 * 2" })
            Console.WriteLine(Shown(Scalar(connection, "SELECT " + sql)));
        Console.WriteLine(Shown(Scalar(connection, "SELECT @p1 || @p0 || @p1 || @p10", "a", "b", 0, 0, 0, 0, 0, 0, 0, 0, "k")));
        Console.WriteLine(Shown(Scalar(connection, "SELECT @p0 IS NULL", new object[] { null })));
        Attempt("a missing parameter", () => Scalar(connection, "SELECT @absent"));
        Attempt("bad SQL", () => Scalar(connection, "SELEKT"));
        Attempt("a count as int", () => Console.WriteLine((int)Scalar(connection, "SELECT COUNT(*) FROM entry")));
        Attempt("NULL as int", () => Convert.ToInt32(Scalar(connection, "SELECT NULL")));
    }

    static void Reading(SqliteConnection connection)
    {
        using (SqliteDataReader reader = new SqliteCommand("SELECT * FROM entry; SELECT note AS Text FROM trail", connection).ExecuteReader())
        {
            Console.WriteLine(reader.HasRows + " " + reader.FieldCount + " " + reader.GetOrdinal("NOTE"));
            while (reader.Read())
            {
                for (int column = 0; column < reader.FieldCount; column++)
                    Console.WriteLine(reader.GetName(column) + " " + Shown(reader[column]) + " " + reader.IsDBNull(column));
                Console.WriteLine("[" + reader["note"] + "] " + (reader["note"] as string ?? "none") + " " + (reader["rate"] is DBNull));
                Attempt("typed getters", () => Console.WriteLine(string.Join(" ", reader.GetInt32(0), reader.GetInt64(1), reader.GetString(3),
                    reader.GetDecimal(4), reader.GetDouble(5), reader.GetBoolean(6), reader.GetDateTime(7).ToString("o"), reader.GetGuid(8), (Kind)reader.GetInt32(10))));
                Attempt("an unknown column", () => Shown(reader["absent"]));
            }
            Console.WriteLine(reader.NextResult() && reader.Read() ? reader["text"] : "no second result");
            Console.WriteLine(reader.NextResult());
        }
        DbConnection other = Connection();
        DbCommand query = other.CreateCommand();
        query.CommandText = "SELECT 1";
        Attempt("a closed connection", () => query.ExecuteScalar());
        other.Open();
        query.ExecuteReader(CommandBehavior.CloseConnection).Close();
        Console.WriteLine(other.State);
    }

    static void Transactions(SqliteConnection connection)
    {
        foreach (string ending in new[] { "commit", "rollback", "dispose" })
        {
            using (SqliteTransaction transaction = connection.BeginTransaction())
            {
                new SqliteCommand("INSERT INTO trail VALUES ('" + ending + "')", connection, transaction).ExecuteNonQuery();
                if (ending == "commit") transaction.Commit();
                if (ending == "rollback") transaction.Rollback();
            }
        }
        using (var other = Connection())
        {
            other.Open();
            other.BeginTransaction();
            Run(other, "INSERT INTO trail VALUES ('close')");
        }
        Console.WriteLine(Scalar(connection, "SELECT group_concat(note) FROM trail"));
    }

    static void Tables()
    {
        var set = new DataSet();
        SqliteConnection closed = Connection();
        Console.WriteLine(new SqliteDataAdapter("SELECT id, note, amount, note FROM entry; SELECT note FROM trail", closed).Fill(set) + " " + closed.State);
        foreach (DataTable table in set.Tables)
        {
            foreach (DataColumn column in table.Columns) Console.Write(table.TableName + "." + column.ColumnName + " ");
            foreach (DataRow row in table.Rows) Console.WriteLine(string.Join(",", row.ItemArray.Select(Shown)) + " " + row.IsNull("NOTE"));
        }
        DataTable entries = set.Tables[0];
        Console.WriteLine(entries.AsEnumerable().Where(row => row.Field<string>("note") == null).Sum(row => row.Field<decimal>("amount")));
        Attempt("an unknown column", () => Shown(entries.Rows[0]["absent"]));

        var made = new DataTable("made");
        made.Columns.Add("Count", typeof(int));
        made.Columns.Add("Name");
        made.Rows.Add("5", 6);
        DataRow added = made.NewRow();
        added["Name"] = "second";
        made.Rows.Add(added);
        Console.WriteLine(Shown(made.Rows[0][0]) + Shown(made.Rows[0][1]) + Shown(added["count"]) + made.Rows.Count + added.Field<int?>("Count").HasValue);
        Attempt("text in a number", () => added["Count"] = "many");
        Attempt("NULL as int", () => added.Field<int>("Count"));
    }

    static void Security()
    {
        byte[] bytes = Encoding.UTF8.GetBytes("eight or more");
        Console.WriteLine(Shown(new HMACSHA256(bytes).ComputeHash(bytes)) + Shown(new HMACSHA1(new byte[0]).ComputeHash(bytes)));
        var derived = new Rfc2898DeriveBytes("p\u00e4ss", bytes, 50);
        Console.WriteLine(Shown(derived.GetBytes(16)) + " " + Shown(derived.GetBytes(32)));
        Console.WriteLine(Thread.CurrentPrincipal.Identity.IsAuthenticated);
        Thread.CurrentPrincipal = new GenericPrincipal(new GenericIdentity("ann"), new[] { "Sales" });
        Console.WriteLine(Task.Run(() => Thread.CurrentPrincipal.Identity.Name + Thread.CurrentPrincipal.IsInRole("SALES")).Result);
    }

    static void Addresses()
    {
        foreach (string text in new[] { "HTTP://Shop.Example:80", "https://ann@shop.example:8443/a/../b c/%2F\u00e9?q=1 2&r=%26#top", "http://" })
        {
            Uri uri;
            if (Uri.TryCreate(text, UriKind.Absolute, out uri))
                Console.WriteLine(string.Join(" ", uri.AbsoluteUri, uri.Host, uri.Port, uri.Authority, uri.PathAndQuery, uri.Segments.Length, new Uri(uri, "../x?y"), uri.GetLeftPart(UriPartial.Authority)));
        }
        Console.WriteLine(new Uri("a/b c", UriKind.Relative) + " " + (new Uri("http://a.example/#x") == new Uri("http://A.example")));
    }

    static void Main()
    {
        Addresses();
        Console.WriteLine(ConfigurationManager.AppSettings["TITLE"] + (ConfigurationManager.AppSettings["absent"] == null) + (ConfigurationManager.ConnectionStrings["absent"] == null));
        using (SqliteConnection connection = Connection())
        {
            connection.Open();
            Writing(connection);
            Scalars(connection);
            Reading(connection);
            Transactions(connection);
        }
        Tables();
        Security();
    }
}
