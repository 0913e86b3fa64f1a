import json


def test_schema(fmu_mt, loc):
    assert "then" in json.loads(fmu_mt("schema")[1])["required"]
    model = json.loads(fmu_mt("schema", "model", "--fmu", loc)[1])
    assert "engine_load" in model["properties"]["variables"]["properties"]
