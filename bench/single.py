"""Benchmarks of single runs, beyond those of scans.py: checks, JSON, revokes and unusual input."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import peers
from plan import Plan
from product import Product
from results import Result, in_turns
from running import Word, background, run, status_of
from scans import against, against_setfacl, ours
from scratch import AGENT, USER, acting_as, expect, remove
from trees import Tree, census

JSON = ", --json"
SETFACL_X = "setfacl -R -x"


def one_kernel(plan: Plan) -> Plan:
    return replace(plan, products=[each for each in plan.products if not each.older_kernel])


def checking(product: Product, tree: Tree, *options: str) -> float:
    return run(*product.command(tree, False), "--check", *options, discard=True, code=1,
               older_kernel=product.older_kernel).milliseconds


def check(plan: Plan, tree: Tree) -> Result:
    """--check, with nothing granted"""
    plan = one_kernel(plan)
    tree.strip()
    summary = run(*plan.products[0].command(tree, False), "--check", "--json", code=1).output
    expect(json.loads(summary.splitlines()[-1])["gaps"] == census(tree.root).uncovered,
           "the check missed some objects")
    runners = ours(plan, checking, tree) | {peers.GETFACL: partial(peers.getfacl, tree)}
    runners |= {each.name + JSON: partial(checking, each, tree, "--json") for each in plan.products}
    result = against(peers.GETFACL, 2.5, plan, runners)
    for product in plan.products:
        result.faster(product.name + JSON, peers.GETFACL, 2)
    return result


def grant_json(plan: Plan, tree: Tree) -> Result:
    """First grant, with --json"""
    def granting(product: Product, tree: Tree) -> float:
        return run(*product.command(tree, False), "--json", discard=True).milliseconds

    return against_setfacl(2, one_kernel(plan), tree, granting)


def grant_cached(plan: Plan, tree: Tree) -> Result:
    """First grant, which also logs each grant, and saves the index and the inventory"""
    def granting(product: Product, tree: Tree) -> float:
        remove(product.state(tree))
        return run(*product.command(tree, True)).milliseconds

    return against_setfacl(2, one_kernel(plan), tree, granting)


def revoke(plan: Plan, tree: Tree) -> Result:
    """--revoke"""
    def from_covered(*command: Word) -> float:
        tree.cover()
        tree.covered_mark.unlink()
        taken = run(*command).milliseconds
        expect(census(tree.root).covered == 0, f"{command[0]} left some of the grant")
        return taken

    plan = one_kernel(plan)
    runners = {each.name: partial(from_covered, *each.command(tree, False), "--revoke")
               for each in plan.products}
    runners[SETFACL_X] = partial(from_covered, "setfacl", "-R", "-x", f"u:{AGENT}", tree.root)
    return against(SETFACL_X, 2, plan, {**runners})


def rules(plan: Plan, tree: Tree) -> Result:
    """Verify under 200 path rules of each form, none of which matches"""
    def verifying(product: Product, option: str, form: str) -> float:
        words = [word for number in range(200) for word in (option, form.format(number))]
        return run(*product.command(tree, False), *words).milliseconds

    tree.cover()
    result = Result()
    forms = [("--exclude", "name-{}"), ("--exclude", "*.ending-{}"), ("--deny", "folder/file-{}")]
    for product in one_kernel(plan).products:
        runners = {f"{product.name}, {option} {form.format('N')}":
                   partial(verifying, product, option, form) for option, form in forms}
        result.add(in_turns(plan.rounds, {product.name: partial(product.verify, tree), **runners}))
        for name in runners:
            result.at_most(f"{name}: times as long", result.ratio(name, product.name), 1.25)
    return result


def stalled(plan: Plan, tree: Tree) -> Result:
    """The peak memory of a first grant whose --json is not read for 3 s"""
    def peak(product: Product, tree: Tree) -> float:
        tree.strip()
        with background(*product.command(tree, False), "--json") as process:
            assert process.stdout
            time.sleep(3)
            kib = status_of(Path(f"/proc/{process.pid}"), "VmHWM")
            repairs = sum(b'"event":"repaired"' in line for line in process.stdout)
            expect(process.wait() == 0 and repairs == census(tree.root).covered,
                   f"{product.name} told of only {repairs:,} repairs")
        return kib / 1024

    return Result().add(in_turns(1, ours(one_kernel(plan), peak, tree)), "MB")


@contextmanager
def accounts_listed(tree: Tree) -> Iterator[None]:
    """As on a real machine. An account that /etc/passwd lacks makes libc load other sources."""
    passwd = tree.stage / "passwd"
    passwd.write_text(Path("/etc/passwd").read_text() + "".join(
        f"bench-{uid}:x:{uid}:{uid}::/nonexistent:/bin/sh\n" for uid in (USER, AGENT)))
    with acting_as(0):
        run("mount", "--bind", passwd, "/etc/passwd")  # bench/run has its own mount namespace
    try:
        yield
    finally:
        with acting_as(0):
            run("umount", "/etc/passwd")


def small(plan: Plan, tree: Tree) -> Result:
    """A covered tree of 50 files, as a whole process, 100 times a round"""
    root = tree.stage / "small"
    for number in range(50):
        (root / f"folder-{number % 5}").mkdir(parents=True, exist_ok=True)
        (root / f"folder-{number % 5}" / f"file-{number}").touch()
    plan = replace(one_kernel(plan), rounds=100 * plan.rounds)
    commands: dict[str, list[Word]] = {
        each.name: [each.program, "--state-dir", each.state(tree), *tree.grant, root]
        for each in plan.products}
    run(*commands[plan.products[0].name])
    commands[peers.GETFACL] = ["getfacl", "-R", "-n", "-p", root]
    tree.settle()

    def timed(*command: Word) -> float:
        return run(*command, discard=True).milliseconds

    with accounts_listed(tree):
        return against(peers.GETFACL, 0.8, plan,
                       {name: partial(timed, *command) for name, command in commands.items()})


def dig(root: Path, levels: int) -> None:
    """One chain of folders, each with a file."""
    root.mkdir()
    folder = os.open(root, os.O_RDONLY)
    for _ in range(levels):
        os.close(os.open("f", os.O_CREAT, 0o644, dir_fd=folder))
        os.mkdir("d", dir_fd=folder)
        parent, folder = folder, os.open("d", os.O_RDONLY, dir_fd=folder)
        os.close(parent)
    os.close(folder)


def depth(plan: Plan, tree: Tree) -> Result:
    """Four times the depth: chains of 500 and 2,000 folders"""
    def running(product: Product, root: Path, is_first_grant: bool) -> float:
        command: list[Word] = [product.program, "--no-cache", *tree.grant, root]
        if is_first_grant:
            run(*command, "--revoke")
        tree.settle()
        return run(*command).milliseconds

    roots = {levels: tree.stage / f"depth-{levels}" for levels in (2000, 500)}
    result = Result()
    for levels, root in roots.items():
        dig(root, levels)
    for product in one_kernel(plan).products:
        for work in "first grant", "verify":
            runners = {f"{product.name}, {work}, {levels:,} deep":
                       partial(running, product, root, work != "verify")
                       for levels, root in roots.items()}
            result.add(in_turns(plan.rounds, runners))
            result.at_most(f"{product.name}, {work}: times as long", result.ratio(*runners), 5)
    remove(tree.stage)
    return result
