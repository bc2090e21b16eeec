/** The name in the companion's native-messaging manifest. */
export const HOST_NAME = 'keepsake.companion';
