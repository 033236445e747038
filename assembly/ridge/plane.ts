/** The maps of a survey: one f32 for each 8x8 cell. Greys are on the scale of 0 to 255. */
export enum Plane {
  /** 1 on the image and 0 on the guard cells around it. */
  Inside,
  /** The local mean grey. */
  Grey,
  // Means over the cell of the band-passed image b: |b|, b², b³, b times its negative Laplacian, and that Laplacian squared.
  Magnitude,
  Energy,
  Cube,
  Bend,
  BendEnergy,
  // The gradients of b: gx² - gy², 2 gx gy, and gx² + gy².
  GradientCos,
  GradientSin,
  Gradient,
  /** How far the mask takes a cell for part of a finger's print, rim and all, from 0 to 1. */
  Mask,
  /** For the inside of one finger's outline, ridged or smudged. It dips where two fingers touch. */
  Pad,
  // Over the cell and its neighbours: the gradients' energy, how far they agree, and the root mean square of b.
  NearGradient,
  Coherence,
  Amplitude,
  /** The greys by which the mean changes from one cell before to one cell after. */
  Slope,
  /** 1 on a step in grey, and 0 away from any. */
  Edge,
  /** The amplitude against the print's own. */
  Level,
  /** Where that level is high. */
  Firm,
  /** Where the masked skin touches the platen, from 0 to 1. */
  Contact,
  /** Contact that has ridges around it. */
  Foreground,
  /** The foreground's share of the surroundings. */
  Surround,
  /** The foreground without its rim. */
  Interior,
  // The unit vector of twice the smoothed angle of the ridges' normal.
  FlowCos,
  FlowSin,
  // The ridges as a wave, in cycles per cell.
  WaveX,
  WaveY,
  /** That wave's phase at the cell's centre, in cycles. */
  Phase,
  /** That wave's share of the local energy. */
  Purity,
  /** That wave's amplitude, saturating at 1. */
  Strength,
  // How far the phase of the next cell to the right, and below, is from what the wave predicts, in cycles.
  SlipX,
  SlipY,
  /** The ridges' frequency as the phases show it, in cycles per cell. */
  Frequency,
  /** The density of ridge endings and forks that stand alone. */
  Minutiae,
  /** The density of those that cancel in pairs: breaks, bridges and noise. */
  Breaks,
  /** The minutiae that lie where the print is firm, and where its grey and amplitude are calm. */
  FirmMinutiae,
  CalmMinutiae,
  /** How far the flow turns within a millimetre, from 0 to 1. */
  Curvature,
  /** How far the ridges around a cell circle it: 0 for straight ones, and near 1 at a whorl's core. */
  Circling,
  // Bell-shaped windows on the core.
  NearCore,
  AroundCore,
  // Foreground whose ridges are at least traceable, clear, or pristine.
  Traceable,
  Clear,
  Pristine,
  /** 1 where b holds a single wavelength. */
  Narrowness,
  /** 1 for a square wave, 0.81 for a sine, less for specks. */
  Squareness,
  /** Positive where light lines are thinner than dark ones. */
  Skew,
  /** The amplitude against the print's own, saturating at 1. */
  Evenness,
  // How fast the mean grey and the amplitude change from place to place, against the print's amplitude.
  Blotches,
  Patches,
  ScratchA,
  ScratchB,
  ScratchC,
  ScratchD,
  Count,
}
