"""Benchmarks of the work on a whole tree. On NTFS there are no peers, and so no targets."""

from collections.abc import Callable
from functools import partial

import peers
from plan import Plan
from product import OLDER_KERNEL, Product, warm_caches
from results import Result, in_turns
from scratch import expect
from trees import Tree, opened, shape_and_size

Runners = dict[str, Callable[[], float]]
CORES = 1, 2


def ours(plan: Plan, work: Callable[[Product, Tree], float], tree: Tree) -> Runners:
    return {product.name: partial(work, product, tree) for product in plan.products}


def floors(work: Callable[[int], float]) -> Runners:
    return {peers.floor_name(cores): partial(work, cores) for cores in CORES}


def against(peer: str, factor: float, plan: Plan, runners: Runners) -> Result:
    result = Result().add(in_turns(plan.rounds, runners))
    for product in plan.products if peer in runners else []:
        result.faster(product.name, peer, factor)
    return result


def verify(plan: Plan, tree: Tree) -> Result:
    """Verify a covered tree, with no cache"""
    tree.cover()
    runners = ours(plan, Product.verify, tree) | floors(partial(peers.floor, tree, "verify"))
    if any(product.older_kernel for product in plan.products):
        runners[peers.floor_name(2) + OLDER_KERNEL] = partial(peers.floor, tree, "verify", 2, True)
    if not tree.on_ntfs:
        runners[peers.GETFACL] = partial(peers.getfacl, tree)
    result = against(peers.GETFACL, 4.5, plan, runners)
    for product in [] if tree.on_ntfs else plan.products:
        floor = peers.floor_name(2) + (OLDER_KERNEL if product.older_kernel else "")
        result.at_most(f"{product.name}: times its two-core floor",
                       result.ratio(product.name, floor), 1.1)
    return result


def from_bare(tree: Tree, granting: Callable[[], float]) -> float:
    tree.strip()
    taken = granting()
    tree.expect_covered()
    return taken


def against_setfacl(factor: float, plan: Plan, tree: Tree,
                    granting: Callable[[Product, Tree], float]) -> Result:
    runners = ours(plan, granting, tree) | {peers.SETFACL: partial(peers.setfacl, tree)}
    return against(peers.SETFACL, factor, plan,
                   {name: partial(from_bare, tree, runner) for name, runner in runners.items()})


def grant(plan: Plan, tree: Tree) -> Result:
    """First grant"""
    runners = ours(plan, Product.grant, tree)
    if not tree.on_ntfs:
        runners |= floors(partial(peers.floor, tree, "grant"))
        runners[peers.SETFACL] = partial(peers.setfacl, tree)
    result = Result().add(in_turns(
        plan.rounds, {name: partial(from_bare, tree, runner) for name, runner in runners.items()}))
    for product in [] if tree.on_ntfs else plan.products:
        result.faster(product.name, peers.SETFACL, 2 if product.older_kernel else 2.4)
    return result


def quick(plan: Plan, tree: Tree) -> Result:
    """--quick with a warm cache, and nothing to do"""
    warm_caches(plan.products, tree)
    runners = ours(plan, Product.quick, tree)
    if not tree.on_ntfs:
        runners[peers.SETFACL] = partial(peers.setfacl, tree)
    result = against(peers.SETFACL, 30, plan, runners)
    tree.expect_unwritten()
    return result


def warm_start(product: Product, tree: Tree) -> float:
    with product.watching(tree, cached=True) as watch:
        watch.await_verified()
        tree.expect_all(watch.stop()["objects"], product.name)
        return watch.ready_ms


def start(plan: Plan, tree: Tree) -> Result:
    """Warm --watch, until ready"""
    warm_caches(plan.products, tree)
    runners = ours(plan, warm_start, tree) | floors(partial(peers.watch_floor, tree))
    if not tree.on_ntfs:
        runners[peers.WATCHMAN] = lambda: peers.watchman(tree).milliseconds
    return against(peers.WATCHMAN, 10, plan, runners)


def scale(plan: Plan, tree: Tree) -> Result:
    """Ten times the objects"""
    shape, size = shape_and_size(tree.name)
    expect(shape != "linux" and size % 10_000 == 0, f"no tree is a tenth of {tree.name}")
    product, result = plan.products[0], Result()
    with opened(f"{shape}-{size // 10_000}k") as tenth:
        def compare(title: str, work: Callable[[Tree], float], judged: bool = True) -> None:
            runners = {f"{title}, {each.name}": partial(work, each) for each in (tree, tenth)}
            result.add(in_turns(plan.rounds, runners))
            if judged:
                result.at_most(f"{title}: times as long", result.ratio(*runners), 11)

        compare("first grant", lambda each: from_bare(each, partial(product.grant, each)))
        warm_caches([product], tree, tenth)
        compare("verify", product.verify)
        compare("its floor", lambda each: peers.floor(each, "verify", 2), judged=False)
        compare("--quick", product.quick)
        compare("warm --watch", partial(warm_start, product))
    return result
