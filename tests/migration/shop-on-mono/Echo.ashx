<%@ WebHandler Language="C#" Class="Shop.Echo" %>
