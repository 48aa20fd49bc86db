package hotplate.codebread.view.models;

import hotplate.api.canvas.Color;
import hotplate.api.shape.Shape;

/** The meshes that are the same whatever the content. */
public enum Piece {
  LEG,
  PAW,
  SOIL,
  OVEN_MOUTH,
  DOOR_LEAF,
  DOOR_POST,
  DOOR_LAMP,
  CHEVRON,
  LOCKED,
  UNLOCKED,
  METEOR,
  GASH,
  PLATE,
  ROTOR,
  HATCH_LEAF,
  BEACON,
  SHIMMER,
  BUBBLE,
  FROST,
  SCRAP,
  PUFF,
  STREAK,
  /** A flat white ring of radius 1. */
  RING;

  Shape shape() {
    return switch (this) {
      case LEG -> Creatures.leg();
      case PAW -> Creatures.paw();
      case SOIL -> Tools.soil();
      case OVEN_MOUTH -> Machines.ovenMouth();
      case DOOR_LEAF -> Machines.doorLeaf();
      case DOOR_POST -> Parts.block(0.34f, Hull.WALL_HEIGHT + 0.16f, 1.06f, Palette.STEEL);
      case DOOR_LAMP ->
          Parts.slab(0.12f, 0.05f, 0.44f, Color.WHITE).at(0, Hull.WALL_HEIGHT + 0.15f, 0);
      case CHEVRON -> Machines.chevron();
      case LOCKED -> Machines.padlock(true);
      case UNLOCKED -> Machines.padlock(false);
      case METEOR -> Machines.meteor();
      case GASH -> Machines.gash(Hull.WALL_HEIGHT);
      case PLATE -> Tools.patch(Palette.CHEESE).scaled(2, 1.2f, 2);
      case ROTOR -> AirModels.rotor();
      case HATCH_LEAF -> AirModels.hatchLeaf();
      case BEACON -> Parts.ball(0.11f, Color.WHITE);
      case SHIMMER -> AirModels.shimmer();
      case BUBBLE -> AirModels.bubble();
      case FROST -> AirModels.frost();
      case SCRAP -> AirModels.scrap();
      case PUFF -> AirModels.puff();
      case STREAK -> AirModels.streak();
      case RING -> Shape.torus(1, 0.075f, 20, 4).scaled(1, 0.2f, 1);
    };
  }
}
