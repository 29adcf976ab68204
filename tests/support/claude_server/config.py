"""What kind of server to be."""

from dataclasses import dataclass, field

KEY = "scripted-test-key"
EFFORTS = ("low", "medium", "high", "xhigh", "max")


def model(name, line, *, adaptive=True, lifecycle="active"):
    """An entry of the model list: a current model, or an older one that thinks on a budget."""
    return {
        "type": "model",
        "id": name,
        "display_name": name.replace("-", " ", 2).replace("-", ".").title(),
        "created_at": "2026-01-01T00:00:00Z",
        "line": line,
        "lifecycle": lifecycle,
        "max_input_tokens": 1_000_000 if adaptive else 200_000,
        "max_tokens": 128_000 if adaptive else 64_000,
        "capabilities": {
            "image_input": {"supported": True},
            "effort": {level: {"supported": adaptive} for level in EFFORTS},
            "thinking": {
                "types": {
                    "adaptive": {"supported": adaptive},
                    "enabled": {"supported": not adaptive},
                    "disabled": {"supported": not adaptive},
                }
            },
        },
    }


def usual_models():
    return [
        model("claude-opus-5-5", "opus"),
        model("claude-sonnet-5-5", "sonnet"),
        model("claude-sonnet-5", "sonnet"),
        model("claude-haiku-4-5", "haiku", adaptive=False),
    ]


@dataclass(frozen=True)
class Config:
    seed: int = 1  # Decides where streams are split.
    key: str = KEY
    key_headers: tuple[str, ...] = ("authorization", "x-api-key")
    versions: tuple[str, ...] = ("2026-10-21", "2023-06-01")
    workspace_id: str = ""  # When set, the key needs it.
    base_path: str = ""  # As a gateway has: "/claude".
    models: list[dict] = field(default_factory=usual_models)
    model_list: bool = True
    page_size: int = 3
    # Fields that a compatible server does not know, such as "thinking", "output_config",
    # "cache_control" and "eager_input_streaming".
    unknown_fields: tuple[str, ...] = ()
    context_limit: int = 0  # Tokens; 0 for the model's own.
    max_output_tokens: int = 0  # Likewise.
    lists_context_limit: bool = False  # Otherwise only a refusal tells of it.
    summary: str = ""  # When set, it answers every request without tools, ahead of the queue.
    max_images: int = 600
    max_body_bytes: int = 128 << 20
    cache_minimum: int = 512


class RejectedError(Exception):
    """A request that the real API would refuse."""

    def __init__(self, message, status=400, kind="invalid_request_error", details=None):
        super().__init__(message)
        self.status = status
        self.error = {"type": kind, "message": message, "details": details}


def require(condition, message, *how):
    if not condition:
        raise RejectedError(message, *how)
