<%@ Application Inherits="Shop.Global" Language="C#" %>
