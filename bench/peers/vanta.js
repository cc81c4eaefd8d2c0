// Vanta and its Three.js r134 are classic scripts, as its README has them.
for (const el of document.querySelectorAll('.box')) window.VANTA.DOTS({ el });
