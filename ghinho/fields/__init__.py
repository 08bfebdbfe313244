"""The kinds of value a flow can collect: what makes each one valid, and its normal form."""

from ghinho.fields.field import FILE_TYPES, TYPES, Field, Member
from ghinho.fields.invalid import Invalid

__all__ = ["FILE_TYPES", "TYPES", "Field", "Invalid", "Member"]
