"""The base of everything that is saved."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Field names are the save format, so an unknown one is an error rather than a silent default."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
