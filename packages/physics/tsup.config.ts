import { library } from '../../tsup.base.ts';

// A minifier must keep the names of properties, so the build shortens these long, internal ones.
// None of them may also be the name of a public or a built-in property.
const INTERNAL_PROPERTIES = `
  addCircle addSmallCircles cellsPerUnit addLevel addSolid addToBucket advanceTo advanceToEnd applyKind boxMover broadPhase
  cellSize characterDrift characterIndexes circleCount contacts copyBall distance duration
  encloseSolid encloseSweep findBuckets findProxies findRectangle findsPairs firstCol foundProxies
  freeSpace frictionImpulse halfHeight halfWidth hasMoved invalidateFixed inverseMass isClearOfFixed
  isCorner isDriven isFirstPass isGrounded isInsideOneWay isInstant isLocked isOneWay isOutOfBounces
  isPenetrating isPressed isRemoved isReturnable isUsable lineTests linksUsed listener listMovable
  loadCell loadImpulses manifold maxApproach mayHitBounds movableIndexes newContact nextGrid
  nextPrimitive onRemoved oversizedBucket pairFinder pairWithAll placeLine primitiveCount primitives
  queryImpact querySweep rectangles rememberLists resetHash rowStride sampledSizes searchCount
  searchesUntilBuild searchLength searchLinearly searchPrimitives separation skipsPlatforms solution
  startsInside storeImpulses syncMovable testsLeft testSlope testSpinning tickFraction timeOfImpact versions
  wasEdited wasRemoved
`;

export default library({
  // A bundle declares constants with `var`, which engines read anew each time. This inlines them.
  minifySyntax: true,
  esbuildOptions(options) {
    options.mangleProps = new RegExp(`^(${INTERNAL_PROPERTIES.trim().split(/\s+/).join('|')})$`);
  },
});
