"""Refuses the headers and options that the real API refuses."""

import json
import re

from . import history_rules, prompt
from .config import EFFORTS, RejectedError, require

FIELDS = {
    *("model", "max_tokens", "messages", "system", "tools", "tool_choice", "stream", "thinking"),
    *("output_config", "cache_control", "stop_sequences", "metadata"),
}
TOOL_FIELDS = {"name", "description", "input_schema", "eager_input_streaming", "cache_control"}


def check_headers(headers, config):
    require(
        not ("authorization" in headers and "x-api-key" in headers), "Send only one credential."
    )
    wanted = {"authorization": f"Bearer {config.key}", "x-api-key": config.key}
    require(
        any(headers.get(name) == wanted[name] for name in config.key_headers),
        "invalid API key",
        401,
        "authentication_error",
    )
    version = headers.get("anthropic-version")
    require(version, "anthropic-version: header is required")
    require(version in config.versions, f'anthropic-version: "{version}" is not a valid version')
    workspace = headers.get("anthropic-workspace-id")
    require(workspace != "", "anthropic-workspace-id: header must not be blank")
    require(
        not config.workspace_id or workspace == config.workspace_id,
        "This API key is not scoped to a workspace, so this request must include the "
        "anthropic-workspace-id header.",
    )


def parse_body(raw, config):
    require(len(raw) <= config.max_body_bytes, "Request is too large", 413, "request_too_large")
    try:
        body = json.loads(raw.decode())
        json.dumps(body, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise RejectedError(
            "The request body is not valid JSON: no low surrogate in string"
        ) from None
    except ValueError as error:
        raise RejectedError(f"The request body is not valid JSON: {error}") from None
    require(isinstance(body, dict), "The request body must be an object")
    return body


def _check_thinking(body, capabilities, config):
    thinking = body["thinking"]
    mode = thinking.get("type")
    fields = {"type", "display", "budget_tokens"} - set(config.unknown_fields)
    history_rules.check_fields(f"thinking.{mode}", thinking, fields)
    require(
        capabilities["thinking"]["types"].get(mode, {}).get("supported"),
        "adaptive thinking is not supported on this model"
        if mode == "adaptive"
        else f'"thinking.type.{mode}" is not supported for this model. Use '
        '"thinking.type.adaptive" and "output_config.effort" to control thinking behavior.',
    )
    require(
        mode != "enabled" or 1024 <= thinking.get("budget_tokens", 0) < body["max_tokens"],
        "thinking.enabled.budget_tokens: must be at least 1024 and less than max_tokens",
    )


def _check_tools(body, config):
    tools = body.get("tools", [])
    for index, tool in enumerate(tools):
        path = f"tools.{index}"
        require(re.fullmatch(r"[\w-]{1,128}", tool["name"], re.ASCII), f"{path}.name: is invalid")
        if tool.get("type", "custom") == "custom":
            fields = (TOOL_FIELDS | {"type"}) - set(config.unknown_fields)
            history_rules.check_fields(path, tool, fields)
            require(
                tool.get("input_schema", {}).get("type") == "object",
                f"{path}.input_schema.type: Input should be 'object'",
            )
    require(len({tool["name"] for tool in tools}) == len(tools), "tools: names must be unique")
    require(
        body.get("tool_choice", {}).get("type") not in ("tool", "any"),
        'tool_choice: type "tool" and "any" are not supported for this model.',
    )


def check_body(body, config, paused):
    """`paused` tells that the last reply stopped with pause_turn, so it may be resumed."""
    for name in ("temperature", "top_p", "top_k"):
        require(name not in body, f"`{name}` is deprecated for this model.")
    history_rules.check_fields("", body, FIELDS - set(config.unknown_fields))
    for name in ("model", "max_tokens", "messages"):
        require(body.get(name), f"{name}: Field required")
    model = next((entry for entry in config.models if entry["id"] == body["model"]), None)
    require(model, f"model: {body['model']}", 404, "not_found_error")
    most = config.max_output_tokens or model["max_tokens"]
    require(
        body["max_tokens"] <= most,
        f"max_tokens: {body['max_tokens']} > {most}, which is the maximum allowed number of "
        f"output tokens for {body['model']}",
    )
    if "thinking" in body:
        _check_thinking(body, model["capabilities"], config)
    if effort := body.get("output_config", {}).get("effort"):
        require(
            effort in EFFORTS and model["capabilities"]["effort"][effort]["supported"],
            "This model does not support the effort parameter.",
        )
    _check_tools(body, config)
    history_rules.check(body, config, paused)
    size, limit = prompt.total_tokens(body), config.context_limit or model["max_input_tokens"]
    require(size <= limit, f"prompt is too long: {size} tokens > {limit} maximum")
