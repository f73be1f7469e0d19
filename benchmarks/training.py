"""What the fitting of the two networks shares. It needs PyTorch."""

import argparse

import torch


def arguments(description, epochs, output):
    """The command line. It also makes PyTorch repeatable."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--output", default=output)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    return parser.parse_args()


def descend(weights, loss, count, epochs, *, batch, rate, decay):
    """Change some weights so as to lower `loss(rows)`, for batches of the rows from 0 to `count`."""
    optimiser = torch.optim.AdamW(weights.values(), rate, weight_decay=decay, fused=True)
    batches = count // batch
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        total = 0
        for rows in torch.randperm(count)[: batches * batch].view(batches, -1):
            optimiser.zero_grad()
            (value := loss(rows)).backward()
            torch.nn.utils.clip_grad_norm_(weights.values(), 1)
            optimiser.step()
            schedule.step()
            total += value.item() / batches
        print(f"epoch {epoch + 1}: loss {total:.4f}", flush=True)
