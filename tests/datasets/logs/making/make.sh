#!/bin/sh
# Makes the logs of one tool again, by running it on the scripted chatbot. Needs uv, and npm for promptfoo.
#   make.sh ragas|ragas_old|deepeval|inspect|inspect_old|promptfoo|openinference
# Some logs hold tracebacks, so the tools run in a folder whose name says nothing of this machine.
set -eu
logs=$(cd "$(dirname "$0")/.." && pwd)
home=/tmp/example/$1
export PYTHONDONTWRITEBYTECODE=1 DO_NOT_TRACK=1 RAGAS_DO_NOT_TRACK=true DEEPEVAL_TELEMETRY_OPT_OUT=1
export PHOENIX_TELEMETRY_ENABLED=false PHOENIX_ALLOW_EXTERNAL_RESOURCES=false
export PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1 PROMPTFOO_DISABLE_REMOTE_GENERATION=true

rm -rf "$home/out" && mkdir -p "$home/out/work" && cp "$logs"/making/* "$home" && cd "$home/out"
python_with() {
    script=$1 argument=$2 && shift 2
    uv venv -q --allow-existing ../venv && uv pip install -q --python ../venv "$@"
    ../venv/bin/python "../$script" "$argument"
}
case $1 in
ragas) python_with make_ragas.py "" ragas==0.4.3 'langchain-community<0.4' ;;
ragas_old) python_with make_ragas_old.py "" ragas==0.1.21 'pyarrow<20' 'datasets<4' ;;
deepeval) python_with make_deepeval.py "" deepeval==4.3.1 ;;
inspect) python_with make_inspect.py "" inspect-ai==0.3.299 ;;
inspect_old) python_with make_inspect.py old_ inspect-ai==0.3.100 ;;
openinference)
    python_with make_openinference.py "" arize-phoenix==20.24.0 llama-index-core langchain-core opentelemetry-sdk==1.39.1 \
        openinference-instrumentation-llama-index==4.6.1 openinference-instrumentation-langchain==0.1.90 \
        opentelemetry-exporter-otlp opentelemetry-instrumentation
    ;;
promptfoo)
    npm install --silent --prefix .. --omit=optional promptfoo@0.121.20 @libsql/linux-x64-gnu
    python3 ../make_promptfoo.py "$home/node_modules/.bin/promptfoo"
    ;;
esac
mkdir -p "$logs/${1%_old}" && find . -maxdepth 1 -type f ! -name '.*' -exec cp {} "$logs/${1%_old}" \;
