{%- match platform -%}
{%- when Platform::SpringBoot -%}
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY . .
RUN mvn --batch-mode package && cp target/*.?ar service.war

FROM eclipse-temurin:17-jre
RUN useradd --system --create-home service
USER service
WORKDIR /home/service
COPY --from=build /build/service.war .
ENV SERVER_ADDRESS=0.0.0.0 SERVER_PORT=8080
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "service.war"]
{%- when Platform::AspNetCore -%}
FROM mcr.microsoft.com/dotnet/sdk:10.0 AS build
WORKDIR /build
COPY . .
RUN dotnet publish --configuration Release --output /service -p:AssemblyName=service

FROM mcr.microsoft.com/dotnet/aspnet:10.0
USER $APP_UID
WORKDIR /service
COPY --from=build /service .
EXPOSE 8080
ENTRYPOINT ["dotnet", "service.dll"]
{%- endmatch %}
{%- if !base_path.is_empty() %}
ENV {{ platform.base_path_variable() }}="{{ base_path.replace('$', "\\$") }}"
{%- endif %}

