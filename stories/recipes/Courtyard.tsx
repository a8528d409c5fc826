import { useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { Raycaster, Vector2, type Camera, type Group, type Scene } from 'three';
import { palette } from '../support/index.js';

const SKY = '#141838';
const RADIUS = 11;
const COLORS = [palette.cyan, palette.pink, palette.amber, palette.green];

const ring = (count: number, radius: number, turn = 0) =>
  Array.from({ length: count }, (_, index) => {
    const angle = ((index + turn) / count) * Math.PI * 2;
    return { x: Math.sin(angle) * radius, z: -Math.cos(angle) * radius };
  });

export const CRYSTALS = [{ x: 0, z: 0 }, ...ring(6, 5.5, 0.5)];
const PILLARS = ring(16, RADIUS + 1.5, 0.5);

export function keepInside(body: { x: number; z: number }) {
  const excess = Math.max(1, Math.hypot(body.x, body.z) / RADIUS);
  body.x /= excess;
  body.z /= excess;
}

/** The index of the crystal in the middle of the view. */
export function crystalInSights(camera: Camera, scene: Scene) {
  const crystals = scene.getObjectByName('crystals')!.children;
  const ray = new Raycaster();
  camera.updateMatrixWorld();
  ray.setFromCamera(new Vector2(), camera);
  const [hit] = ray.intersectObjects(crystals);
  return hit && crystals.indexOf(hit.object);
}

/** The scenery, which knows nothing of input. */
export function Courtyard({ hits, showsMarker }: { hits: number[]; showsMarker: boolean }) {
  const crystals = useRef<Group>(null);
  useFrame(({ clock }) => {
    crystals.current?.children.forEach((crystal, index) => {
      crystal.rotation.y = clock.elapsedTime * (hits.includes(index) ? 2 : 0.4) + index;
    });
  });

  return (
    <>
      <color attach="background" args={[SKY]} />
      <fog attach="fog" args={[SKY, 10, 42]} />
      <ambientLight intensity={1.1} />
      <directionalLight position={[-5, 8, 4]} intensity={2.2} />
      <mesh rotation-x={-Math.PI / 2} position-y={-0.05}>
        <circleGeometry args={[RADIUS + 3, 48]} />
        <meshBasicMaterial color="#232a5c" />
      </mesh>
      <polarGridHelper args={[RADIUS + 3, 16, 7, 48, '#4b55a8', '#4b55a8']} />
      <mesh position={[12, 14, -30]}>
        <circleGeometry args={[2.2, 32]} />
        <meshBasicMaterial color="#fff3d6" fog={false} />
      </mesh>
      {PILLARS.map(({ x, z }, index) => (
        <mesh key={index} position={[x, 2.5, z]}>
          <cylinderGeometry args={[0.5, 0.65, 5, 6]} />
          <meshLambertMaterial color="#6b72c4" flatShading />
        </mesh>
      ))}
      {CRYSTALS.map(({ x, z }, index) => (
        <mesh key={index} position={[x, 0.3, z]}>
          <cylinderGeometry args={[0.4, 0.6, 0.6, 6]} />
          <meshLambertMaterial color="#4b5199" flatShading />
        </mesh>
      ))}
      <group ref={crystals} name="crystals">
        {CRYSTALS.map(({ x, z }, index) => {
          const color = COLORS[index % COLORS.length]!;
          const isLit = hits.includes(index);
          return (
            <mesh key={index} position={[x, 1.6, z]} scale={[0.55, 0.85, 0.55]}>
              <octahedronGeometry />
              <meshLambertMaterial
                color={isLit ? color : '#8f96bd'}
                emissive={color}
                emissiveIntensity={isLit ? 0.55 : 0.05}
              />
            </mesh>
          );
        })}
      </group>
      <mesh name="marker" rotation-x={-Math.PI / 2} visible={showsMarker}>
        <ringGeometry args={[0.35, 0.65, 24]} />
        <meshBasicMaterial color={palette.white} />
      </mesh>
    </>
  );
}
