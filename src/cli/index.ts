import module from 'node:module';

// The cache serves only modules that are loaded after it is on. Node 20 has none.
module.enableCompileCache?.();
const {main} = await import('./main.ts');
await main(process.argv.slice(2));
