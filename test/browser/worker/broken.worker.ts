throw new Error('Broken at the start');
