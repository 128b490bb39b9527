"""Age pictures with other people's simulators, for bench_scans.py, in their own environment.

Each line of input is a simulator, a seed and a file, which is changed in place. The answer names
the effects.
"""

import os
import random
import sys

os.environ["NO_ALBUMENTATIONS_UPDATE"] = "1"

import albumentations as alb
import augraphy
import cv2
import numpy as np

# Effects that streak or scribble on the page, or wipe out its colours, would make faults.
INK = [
    lambda: augraphy.InkBleed(kernel_size=(3, 3)),
    augraphy.InkMottling,
    augraphy.BleedThrough,
]
PAPER = [augraphy.BrightnessTexturize, augraphy.NoiseTexturize]
CAPTURE = [
    augraphy.SubtleNoise,
    augraphy.Gamma,
    augraphy.Jpeg,
    lambda: augraphy.LightingGradient(transparency=0.75),
    lambda: augraphy.ShadowCast(shadow_opacity_range=(0.2, 0.5)),
]

# The defaults suit small pictures that need not stay legible, so the limits here are a phone's.
VIEW = [
    alb.Perspective((0.01, 0.03), fit_output=True, border_mode=cv2.BORDER_REPLICATE, p=1),
    alb.ThinPlateSpline((0.001, 0.003), border_mode=cv2.BORDER_REPLICATE, p=1),
]
LIGHT = [
    alb.Illumination("gaussian", p=1),
    alb.PlasmaShadow((0.1, 0.3), p=1),
    alb.PlanckianJitter(temperature_limit=(4500, 8000), p=1),
]
LENS = [
    alb.MotionBlur((3, 5), p=1),
    alb.Defocus((1, 2), p=1),
    alb.ChromaticAberration(0.002, 0.002, p=1),
]
SENSOR = [alb.ISONoise(p=1), alb.Sharpen(p=1), alb.RandomToneCurve(p=1)]


def copied(picture, seed):
    effects = [random.choice(phase)() for phase in (INK, PAPER, CAPTURE)]
    for effect in effects:
        picture = effect(picture)
    return picture, effects


def photographed(picture, seed):
    effects = [random.choice(phase) for phase in (LIGHT, LENS, SENSOR)]
    photo = alb.Compose(VIEW + effects, seed=seed)(image=picture[..., ::-1].copy())["image"]
    return photo[..., ::-1], effects


cv2.setNumThreads(1)
for line in sys.stdin:
    simulator, seed, path = line.strip().split(maxsplit=2)
    for start in (random.seed, np.random.seed, cv2.setRNGSeed):
        start(int(seed))
    age = {"Augraphy": copied, "Albumentations": photographed}[simulator]
    picture, effects = age(cv2.imread(path), int(seed))
    cv2.imwrite(path, picture)
    print("+".join(type(effect).__name__ for effect in effects), flush=True)
