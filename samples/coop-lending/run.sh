#!/usr/bin/env bash
# Builds the back office and serves it on 127.0.0.1 until stopped. Port 0 takes any free port.
set -euo pipefail
drop_in=${COOP_DROP_IN:+$(cd "$COOP_DROP_IN" && pwd)}
cd "$(dirname "$0")"

port=${1:-8080}
if [[ ! $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
    echo "Usage: run.sh [PORT], where PORT is 0 to 65535" >&2
    exit 2
fi

mvn --batch-mode --quiet compile war:exploded dependency:copy-dependencies -DincludeScope=provided >&2

# Beside a migrated service, a copy runs on the database that both use, with the files that the service needs here.
site=target/coop
if [[ -n ${APP_DB_URL:-}$drop_in ]]; then
    site=target/coop-$port
    rm -rf "$site" && cp -r target/coop "$site"
    [[ -z ${APP_DB_URL:-} ]] || echo "db.url=$APP_DB_URL" >>"$site/WEB-INF/classes/coop.properties"
fi
if [[ -n $drop_in ]]; then
    javac -J-XX:TieredStopAtLevel=1 -cp 'target/dependency/*' -d "$site/WEB-INF/classes" "$drop_in"/bridge/*.java >&2
    sed "/<display-name>/r $drop_in/web-xml-lines.txt" target/coop/WEB-INF/web.xml >"$site/WEB-INF/web.xml"
fi

# A fixed zone and language keep responses the same on every machine.
exec java -Duser.timezone=UTC -Duser.language=en -Duser.country=US -XX:TieredStopAtLevel=1 ${JAVA_OPTS:-} \
    -Dh2.bindAddress=127.0.0.1 -cp 'target/dependency/*' launcher/Launcher.java "$port" "$site" "target/tomcat-$port"
