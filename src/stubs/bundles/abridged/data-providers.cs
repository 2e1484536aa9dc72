// The ADO.NET providers that are no part of .NET.

using System;
using System.Data;
using System.Data.Common;

namespace Microsoft.Data.SqlClient
{
    public abstract class SqlConnection : DbConnection
    {
        public extern SqlConnection();
        public extern SqlConnection(string connectionString);
        public extern new SqlCommand CreateCommand();
        public extern new SqlTransaction BeginTransaction();
        public extern new SqlTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class SqlCommand : DbCommand
    {
        public extern SqlCommand();
        public extern SqlCommand(string text);
        public extern SqlCommand(string text, SqlConnection connection);
        public extern SqlCommand(string text, SqlConnection connection, SqlTransaction transaction);
        public extern new SqlConnection Connection { get; set; }
        public extern new SqlParameterCollection Parameters { get; }
        public extern new SqlParameter CreateParameter();
        public extern new SqlDataReader ExecuteReader();
        public extern new SqlDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class SqlParameter : DbParameter
    {
        public extern SqlParameter();
        public extern SqlParameter(string name, object value);
        public extern SqlParameter(string name, SqlDbType type);
        public extern SqlParameter(string name, SqlDbType type, int size);
        public extern SqlDbType SqlDbType { get; set; }
    }

    public abstract class SqlParameterCollection : DbParameterCollection
    {
        public extern new SqlParameter this[string name] { get; }
        public extern new SqlParameter this[int index] { get; }
        public extern SqlParameter Add(SqlParameter parameter);
        public extern SqlParameter Add(string name, SqlDbType type);
        public extern SqlParameter Add(string name, SqlDbType type, int size);
        public extern SqlParameter AddWithValue(string name, object value);
    }

    public abstract class SqlDataAdapter : DbDataAdapter
    {
        public extern SqlDataAdapter();
        public extern SqlDataAdapter(SqlCommand command);
        public extern SqlDataAdapter(string text, SqlConnection connection);
        public extern SqlDataAdapter(string text, string connectionString);
    }

    public abstract class SqlDataReader : DbDataReader { }

    public abstract class SqlTransaction : DbTransaction { }

    public abstract class SqlException : DbException { public extern int Number { get; } }
}

namespace System.Data.SQLite
{
    public abstract class SQLiteConnection : DbConnection
    {
        public extern SQLiteConnection();
        public extern SQLiteConnection(string connectionString);
        public extern new SQLiteCommand CreateCommand();
        public extern new SQLiteTransaction BeginTransaction();
        public extern new SQLiteTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class SQLiteCommand : DbCommand
    {
        public extern SQLiteCommand();
        public extern SQLiteCommand(string text);
        public extern SQLiteCommand(string text, SQLiteConnection connection);
        public extern SQLiteCommand(string text, SQLiteConnection connection, SQLiteTransaction transaction);
        public extern SQLiteCommand(SQLiteConnection connection);
        public extern new SQLiteConnection Connection { get; set; }
        public extern new SQLiteParameterCollection Parameters { get; }
        public extern new SQLiteParameter CreateParameter();
        public extern new SQLiteDataReader ExecuteReader();
        public extern new SQLiteDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class SQLiteParameter : DbParameter
    {
        public extern SQLiteParameter();
        public extern SQLiteParameter(string name, object value);
        public extern SQLiteParameter(string name, DbType type);
        public extern SQLiteParameter(string name, DbType type, int size);
    }

    public abstract class SQLiteParameterCollection : DbParameterCollection
    {
        public extern new SQLiteParameter this[string name] { get; }
        public extern new SQLiteParameter this[int index] { get; }
        public extern int Add(SQLiteParameter parameter);
        public extern SQLiteParameter Add(string name, DbType type);
        public extern SQLiteParameter Add(string name, DbType type, int size);
        public extern SQLiteParameter AddWithValue(string name, object value);
    }

    public abstract class SQLiteDataAdapter : DbDataAdapter
    {
        public extern SQLiteDataAdapter();
        public extern SQLiteDataAdapter(SQLiteCommand command);
        public extern SQLiteDataAdapter(string text, SQLiteConnection connection);
        public extern SQLiteDataAdapter(string text, string connectionString);
    }

    public abstract class SQLiteDataReader : DbDataReader { }

    public abstract class SQLiteTransaction : DbTransaction { }

    public abstract class SQLiteException : DbException { }
}

namespace Mono.Data.Sqlite
{
    public abstract class SqliteConnection : DbConnection
    {
        public extern SqliteConnection();
        public extern SqliteConnection(string connectionString);
        public extern new SqliteCommand CreateCommand();
        public extern new SqliteTransaction BeginTransaction();
        public extern new SqliteTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class SqliteCommand : DbCommand
    {
        public extern SqliteCommand();
        public extern SqliteCommand(string text);
        public extern SqliteCommand(string text, SqliteConnection connection);
        public extern SqliteCommand(string text, SqliteConnection connection, SqliteTransaction transaction);
        public extern SqliteCommand(SqliteConnection connection);
        public extern new SqliteConnection Connection { get; set; }
        public extern new SqliteParameterCollection Parameters { get; }
        public extern new SqliteParameter CreateParameter();
        public extern new SqliteDataReader ExecuteReader();
        public extern new SqliteDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class SqliteParameter : DbParameter
    {
        public extern SqliteParameter();
        public extern SqliteParameter(string name, object value);
        public extern SqliteParameter(string name, DbType type);
        public extern SqliteParameter(string name, DbType type, int size);
    }

    public abstract class SqliteParameterCollection : DbParameterCollection
    {
        public extern new SqliteParameter this[string name] { get; }
        public extern new SqliteParameter this[int index] { get; }
        public extern int Add(SqliteParameter parameter);
        public extern SqliteParameter Add(string name, DbType type);
        public extern SqliteParameter Add(string name, DbType type, int size);
        public extern SqliteParameter AddWithValue(string name, object value);
    }

    public abstract class SqliteDataAdapter : DbDataAdapter
    {
        public extern SqliteDataAdapter();
        public extern SqliteDataAdapter(SqliteCommand command);
        public extern SqliteDataAdapter(string text, SqliteConnection connection);
        public extern SqliteDataAdapter(string text, string connectionString);
    }

    public abstract class SqliteDataReader : DbDataReader { }

    public abstract class SqliteTransaction : DbTransaction { }

    public abstract class SqliteException : DbException { }
}

namespace MySql.Data.MySqlClient
{
    public abstract class MySqlConnection : DbConnection
    {
        public extern MySqlConnection();
        public extern MySqlConnection(string connectionString);
        public extern new MySqlCommand CreateCommand();
        public extern new MySqlTransaction BeginTransaction();
        public extern new MySqlTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class MySqlCommand : DbCommand
    {
        public extern MySqlCommand();
        public extern MySqlCommand(string text);
        public extern MySqlCommand(string text, MySqlConnection connection);
        public extern MySqlCommand(string text, MySqlConnection connection, MySqlTransaction transaction);
        public extern new MySqlConnection Connection { get; set; }
        public extern new MySqlParameterCollection Parameters { get; }
        public extern new MySqlParameter CreateParameter();
        public extern new MySqlDataReader ExecuteReader();
        public extern new MySqlDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class MySqlParameter : DbParameter
    {
        public extern MySqlParameter();
        public extern MySqlParameter(string name, object value);
        public extern MySqlParameter(string name, MySqlDbType type);
        public extern MySqlParameter(string name, MySqlDbType type, int size);
        public extern MySqlDbType MySqlDbType { get; set; }
    }

    public abstract class MySqlParameterCollection : DbParameterCollection
    {
        public extern new MySqlParameter this[string name] { get; }
        public extern new MySqlParameter this[int index] { get; }
        public extern MySqlParameter Add(MySqlParameter parameter);
        public extern MySqlParameter Add(string name, MySqlDbType type);
        public extern MySqlParameter Add(string name, MySqlDbType type, int size);
        public extern MySqlParameter AddWithValue(string name, object value);
    }

    public abstract class MySqlDataAdapter : DbDataAdapter
    {
        public extern MySqlDataAdapter();
        public extern MySqlDataAdapter(MySqlCommand command);
        public extern MySqlDataAdapter(string text, MySqlConnection connection);
        public extern MySqlDataAdapter(string text, string connectionString);
    }

    public abstract class MySqlDataReader : DbDataReader { }

    public abstract class MySqlTransaction : DbTransaction { }

    public abstract class MySqlException : DbException { public extern int Number { get; } }

    public enum MySqlDbType { VarChar, String, VarString, Text, TinyText, MediumText, LongText, Int16, Int32, Int24, Byte, UByte, Int64, UInt32, Bit, Decimal, NewDecimal, Double, Float, Date, DateTime, Timestamp, Time, Blob, MediumBlob, LongBlob, VarBinary, Guid }
}

namespace Npgsql
{
    public abstract class NpgsqlConnection : DbConnection
    {
        public extern NpgsqlConnection();
        public extern NpgsqlConnection(string connectionString);
        public extern new NpgsqlCommand CreateCommand();
        public extern new NpgsqlTransaction BeginTransaction();
        public extern new NpgsqlTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class NpgsqlCommand : DbCommand
    {
        public extern NpgsqlCommand();
        public extern NpgsqlCommand(string text);
        public extern NpgsqlCommand(string text, NpgsqlConnection connection);
        public extern NpgsqlCommand(string text, NpgsqlConnection connection, NpgsqlTransaction transaction);
        public extern new NpgsqlConnection Connection { get; set; }
        public extern new NpgsqlParameterCollection Parameters { get; }
        public extern new NpgsqlParameter CreateParameter();
        public extern new NpgsqlDataReader ExecuteReader();
        public extern new NpgsqlDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class NpgsqlParameter : DbParameter
    {
        public extern NpgsqlParameter();
        public extern NpgsqlParameter(string name, object value);
        public extern NpgsqlParameter(string name, NpgsqlTypes.NpgsqlDbType type);
        public extern NpgsqlParameter(string name, NpgsqlTypes.NpgsqlDbType type, int size);
        public extern NpgsqlTypes.NpgsqlDbType NpgsqlDbType { get; set; }
    }

    public abstract class NpgsqlParameterCollection : DbParameterCollection
    {
        public extern new NpgsqlParameter this[string name] { get; }
        public extern new NpgsqlParameter this[int index] { get; }
        public extern NpgsqlParameter Add(NpgsqlParameter parameter);
        public extern NpgsqlParameter Add(string name, NpgsqlTypes.NpgsqlDbType type);
        public extern NpgsqlParameter Add(string name, NpgsqlTypes.NpgsqlDbType type, int size);
        public extern NpgsqlParameter AddWithValue(string name, object value);
    }

    public abstract class NpgsqlDataAdapter : DbDataAdapter
    {
        public extern NpgsqlDataAdapter();
        public extern NpgsqlDataAdapter(NpgsqlCommand command);
        public extern NpgsqlDataAdapter(string text, NpgsqlConnection connection);
        public extern NpgsqlDataAdapter(string text, string connectionString);
    }

    public abstract class NpgsqlDataReader : DbDataReader { }

    public abstract class NpgsqlTransaction : DbTransaction { }

    public abstract class NpgsqlException : DbException { }
}

namespace NpgsqlTypes
{
    public enum NpgsqlDbType { Varchar, Text, Char, Smallint, Integer, Bigint, Boolean, Numeric, Money, Double, Real, Date, Timestamp, Time, Bytea, Uuid }
}

namespace Oracle.ManagedDataAccess.Client
{
    public abstract class OracleConnection : DbConnection
    {
        public extern OracleConnection();
        public extern OracleConnection(string connectionString);
        public extern new OracleCommand CreateCommand();
        public extern new OracleTransaction BeginTransaction();
        public extern new OracleTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class OracleCommand : DbCommand
    {
        public extern OracleCommand();
        public extern OracleCommand(string text);
        public extern OracleCommand(string text, OracleConnection connection);
        public extern bool BindByName { get; set; }
        public extern new OracleConnection Connection { get; set; }
        public extern new OracleParameterCollection Parameters { get; }
        public extern new OracleParameter CreateParameter();
        public extern new OracleDataReader ExecuteReader();
        public extern new OracleDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class OracleParameter : DbParameter
    {
        public extern OracleParameter();
        public extern OracleParameter(string name, object value);
        public extern OracleParameter(string name, OracleDbType type);
        public extern OracleParameter(string name, OracleDbType type, int size);
        public extern OracleParameter(string name, OracleDbType type, object value, ParameterDirection direction);
        public extern OracleDbType OracleDbType { get; set; }
    }

    public abstract class OracleParameterCollection : DbParameterCollection
    {
        public extern new OracleParameter this[string name] { get; }
        public extern new OracleParameter this[int index] { get; }
        public extern OracleParameter Add(OracleParameter parameter);
        public extern OracleParameter Add(string name, OracleDbType type);
        public extern OracleParameter Add(string name, OracleDbType type, int size);
        public extern OracleParameter Add(string name, object value);
        public extern OracleParameter Add(string name, OracleDbType type, object value, ParameterDirection direction);
    }

    public abstract class OracleDataAdapter : DbDataAdapter
    {
        public extern OracleDataAdapter();
        public extern OracleDataAdapter(OracleCommand command);
        public extern OracleDataAdapter(string text, OracleConnection connection);
        public extern OracleDataAdapter(string text, string connectionString);
    }

    public abstract class OracleDataReader : DbDataReader { }

    public abstract class OracleTransaction : DbTransaction { }

    public abstract class OracleException : DbException { public extern int Number { get; } }

    public enum OracleDbType { Varchar2, NVarchar2, Char, NChar, Clob, NClob, Int16, Int32, Byte, Int64, Decimal, Double, Single, Date, TimeStamp, Blob, Raw }
}

namespace Oracle.DataAccess.Client
{
    public abstract class OracleConnection : DbConnection
    {
        public extern OracleConnection();
        public extern OracleConnection(string connectionString);
        public extern new OracleCommand CreateCommand();
        public extern new OracleTransaction BeginTransaction();
        public extern new OracleTransaction BeginTransaction(IsolationLevel level);
    }

    public abstract class OracleCommand : DbCommand
    {
        public extern OracleCommand();
        public extern OracleCommand(string text);
        public extern OracleCommand(string text, OracleConnection connection);
        public extern bool BindByName { get; set; }
        public extern new OracleConnection Connection { get; set; }
        public extern new OracleParameterCollection Parameters { get; }
        public extern new OracleParameter CreateParameter();
        public extern new OracleDataReader ExecuteReader();
        public extern new OracleDataReader ExecuteReader(CommandBehavior behavior);
    }

    public abstract class OracleParameter : DbParameter
    {
        public extern OracleParameter();
        public extern OracleParameter(string name, object value);
        public extern OracleParameter(string name, OracleDbType type);
        public extern OracleParameter(string name, OracleDbType type, int size);
        public extern OracleParameter(string name, OracleDbType type, object value, ParameterDirection direction);
        public extern OracleDbType OracleDbType { get; set; }
    }

    public abstract class OracleParameterCollection : DbParameterCollection
    {
        public extern new OracleParameter this[string name] { get; }
        public extern new OracleParameter this[int index] { get; }
        public extern OracleParameter Add(OracleParameter parameter);
        public extern OracleParameter Add(string name, OracleDbType type);
        public extern OracleParameter Add(string name, OracleDbType type, int size);
        public extern OracleParameter Add(string name, object value);
        public extern OracleParameter Add(string name, OracleDbType type, object value, ParameterDirection direction);
    }

    public abstract class OracleDataAdapter : DbDataAdapter
    {
        public extern OracleDataAdapter();
        public extern OracleDataAdapter(OracleCommand command);
        public extern OracleDataAdapter(string text, OracleConnection connection);
        public extern OracleDataAdapter(string text, string connectionString);
    }

    public abstract class OracleDataReader : DbDataReader { }

    public abstract class OracleTransaction : DbTransaction { }

    public abstract class OracleException : DbException { public extern int Number { get; } }

    public enum OracleDbType { Varchar2, NVarchar2, Char, NChar, Clob, NClob, Int16, Int32, Byte, Int64, Decimal, Double, Single, Date, TimeStamp, Blob, Raw }
}
