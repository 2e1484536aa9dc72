<Project Sdk="Microsoft.NET.Sdk.Web">

  <PropertyGroup>
    <TargetFramework>net10.0</TargetFramework>
    <ImplicitUsings>disable</ImplicitUsings>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <StaticWebAssetsEnabled>false</StaticWebAssetsEnabled>
    <!-- The code is compiled with the symbols that it was read with, in every configuration. -->
    <DefineConstants>{{ symbols }}</DefineConstants>
    <DisableImplicitFrameworkDefines>true</DisableImplicitFrameworkDefines>
    <DisableImplicitConfigurationDefines>true</DisableImplicitConfigurationDefines>
    <!-- 0436: Bridge/Support replaces some library types. 9107: it passes parameters on and keeps them too.
         ASP0023: the query chooses among actions of one route. NU1701: some packages name only the .NET Framework. -->
    <NoWarn>$(NoWarn);0436;9107;ASP0023;NU1701</NoWarn>
  </PropertyGroup>
{%- if has_sections %}

  <ItemGroup>
    <Content Remove="sections.config" />
    <None Include="sections.config" CopyToOutputDirectory="PreserveNewest" />
  </ItemGroup>
{%- endif %}
{%- if !resources.is_empty() %}

  <ItemGroup>
{%- for (path, name) in resources %}
    <EmbeddedResource Update="{{ path }}" LogicalName="{{ name }}.resources" />
{%- endfor %}
  </ItemGroup>
{%- endif %}
{%- if !packages.is_empty() %}

  <!-- A library comes from lib/ if it is there, else from this machine where it has one, else from NuGet.
       With -p:UsePackages=true they all come from NuGet. -->
{%- for package in packages %}
  <PropertyGroup Condition="'$(UsePackages)' != 'true'">
{%- if let Some(folder) = package.known.on_machine %}
    <{{ package.property() }} Condition="Exists('{{ folder }}{{ package.known.assembly }}.dll')">{{ folder }}{{ package.known.assembly }}.dll</{{ package.property() }}>
{%- endif %}
    <{{ package.property() }} Condition="Exists('lib/{{ package.known.assembly }}.dll')">lib/{{ package.known.assembly }}.dll</{{ package.property() }}>
  </PropertyGroup>
{%- endfor %}
  <ItemGroup>
{%- for package in packages %}
    <PackageReference Include="{{ package.known.id }}" Version="{{ package.version }}" Condition="'$({{ package.property() }})' == ''" />
    <Reference Include="$({{ package.property() }})" Condition="'$({{ package.property() }})' != ''" />
{%- endfor %}
  </ItemGroup>
{%- endif %}
{%- if !assemblies.is_empty() %}

  <ItemGroup>
{%- for assembly in assemblies %}
    <Reference Include="{{ assembly }}" />
{%- endfor %}
  </ItemGroup>
{%- endif %}

</Project>
