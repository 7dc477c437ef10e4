"""What every benchmark is given, besides its tree."""

from dataclasses import dataclass

from product import Product


@dataclass(frozen=True)
class Plan:
    products: list[Product]  # this build first
    rounds: int
