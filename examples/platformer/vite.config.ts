import assets from '@arcade/assets/vite';
import { defineConfig } from 'vite';

export default defineConfig({ base: './', plugins: [assets()] });
